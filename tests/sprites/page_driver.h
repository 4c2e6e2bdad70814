/* Drives the Sprites page, for its tests and its benchmark. */
#pragma once

#include "app/pixel_view.h"
#include "support/driver.h"

guint preview_hash(FmPixelView *view);

/* Puts the pointer on a pixel of "picture_canvas", "mask_canvas" or "data_canvas". */
void point_at_pixel(FmWindow *window, const char *canvas, int x, int y);
