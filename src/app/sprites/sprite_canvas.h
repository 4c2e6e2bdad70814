/* One plane of the editor's frame, to paint on with the pointer or the keyboard. */
#pragma once

#include "app/sprites/sprite_editor.h"
#include <gtk/gtk.h>

#define FM_TYPE_SPRITE_CANVAS fm_sprite_canvas_get_type()
G_DECLARE_FINAL_TYPE(FmSpriteCanvas, fm_sprite_canvas, FM, SPRITE_CANVAS, GtkWidget)

void fm_sprite_canvas_attach(FmSpriteCanvas *self, FmSpriteEditor *editor, Plane plane);

/* Where the 16x16 pixels lie in the widget. */
graphene_rect_t fm_sprite_canvas_get_bounds(FmSpriteCanvas *self);
