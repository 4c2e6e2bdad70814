/* The line under the map: the pointed place, a hint for the tool, the count of blocks and the zoom.
 * The place is a button that goes to a cell. */
#pragma once

#include "app/map/map_canvas.h"

#define FM_TYPE_STATUS_BAR fm_status_bar_get_type()
G_DECLARE_FINAL_TYPE(FmStatusBar, fm_status_bar, FM, STATUS_BAR, GtkBox)

void fm_status_bar_set_canvas(FmStatusBar *self, FmMapCanvas *canvas);

/* `place` may be NULL. */
void fm_status_bar_show_place(FmStatusBar *self, const Voxel *place);
void fm_status_bar_show_hint(FmStatusBar *self, const char *hint);
void fm_status_bar_show_count(FmStatusBar *self, int blocks);
void fm_status_bar_ask_for_cell(FmStatusBar *self);
