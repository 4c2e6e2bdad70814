/* Every frame and both block pictures as buttons, a strip to a row, grouped by figure. */
#pragma once

#include "app/sprites/sprite_editor.h"
#include <gtk/gtk.h>

#define FM_TYPE_FRAME_LIST fm_frame_list_get_type()
G_DECLARE_FINAL_TYPE(FmFrameList, fm_frame_list, FM, FRAME_LIST, GtkGrid)

/* It must be in a GtkViewport, which it scrolls to the current frame. */
void fm_frame_list_attach(FmFrameList *self, FmSpriteEditor *editor);

/* The frame so many columns and rows away in the list, stopping at its ends. */
int fm_frame_list_step(int frame, GridPoint step);
