/* The buttons that float over a corner of an FmMapCanvas: turn, top view and zoom. Put it in a
 * GtkOverlay; it works through the page's "map" actions. */
#pragma once

#include <gtk/gtk.h>

#define FM_TYPE_MAP_CONTROLS fm_map_controls_get_type()
G_DECLARE_FINAL_TYPE(FmMapControls, fm_map_controls, FM, MAP_CONTROLS, GtkBox)
