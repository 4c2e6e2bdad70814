/* One plane of the editor's frame, with its onion skin, grid, mirror axes, selection and cursor. */
#pragma once

#include "app/sprites/sprite_editor.h"
#include <cairo.h>

/* From (0, 0), with `cell` units to a pixel. */
void fm_draw_sprite_plane(cairo_t *cairo, const FmSpriteEditor *editor, Plane plane, double cell);
