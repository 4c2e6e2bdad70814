/* Every frame, block and ground as a thumbnail, a strip to a row, grouped by figure. They are
 * selected, dragged onto each other, and have a menu. */
#pragma once

#include "app/sprites/sprite_editor.h"
#include <gtk/gtk.h>

#define FM_TYPE_FRAME_LIST fm_frame_list_get_type()
G_DECLARE_FINAL_TYPE(FmFrameList, fm_frame_list, FM, FRAME_LIST, GtkGrid)

/* It must be in a GtkViewport, which it scrolls to the current frame. */
void fm_frame_list_attach(FmFrameList *self, FmSpriteEditor *editor, GMenuModel *menu);

/* At the thumbnail that has the focus, or else at the frame in hand. */
void fm_frame_list_show_menu(FmFrameList *self);

/* Takes `target`. The frames under what is dragged over it are marked. */
void fm_frame_list_add_drop_target(FmFrameList *self, GtkDropTarget *target);

/* Selects what is at a point, unless it is among the selected frames. */
void fm_frame_list_select_at(FmFrameList *self, double x, double y);
