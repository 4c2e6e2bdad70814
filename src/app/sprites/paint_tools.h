/* The column of the painter's tools. Its buttons use the actions of sprite_actions.h. */
#pragma once

#include <gtk/gtk.h>

#define FM_TYPE_PAINT_TOOLS fm_paint_tools_get_type()
G_DECLARE_FINAL_TYPE(FmPaintTools, fm_paint_tools, FM, PAINT_TOOLS, GtkBox)
