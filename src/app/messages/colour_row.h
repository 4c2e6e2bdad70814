/* The Spectrum's eight colours as numbered buttons. Each activates the action in the property
 * "action" with its number. */
#pragma once

#include <gtk/gtk.h>

#define FM_TYPE_COLOUR_ROW fm_colour_row_get_type()
G_DECLARE_FINAL_TYPE(FmColourRow, fm_colour_row, FM, COLOUR_ROW, GtkBox)
