/* Drives the Sprites page, for its tests and its benchmark. */
#pragma once

#include "app/pixel_view.h"
#include "support/driver.h"

guint preview_hash(FmPixelView *view);

/* Puts the pointer on a pixel of "picture_canvas", "mask_canvas" or "data_canvas". */
void point_at_pixel(FmWindow *window, const char *canvas, int x, int y);
void stroke(FmWindow *window, const char *canvas, int x, int y, int to_x, int to_y, Button button);

/* Keys as for driver_press(), with spaces between. */
void press_each(const char *keys);

TestWindow *sprites_window(void);
GtkWidget *thumbnail_of(FmWindow *window, int frame);
