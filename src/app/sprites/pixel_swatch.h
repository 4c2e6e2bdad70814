/* Shows one of the four pixel states, its "pixel" property, as the canvas does; or the
 * pattern that its "dither" property names. */
#pragma once

#include "game/sprite.h"
#include <gtk/gtk.h>

#define FM_TYPE_PIXEL_SWATCH fm_pixel_swatch_get_type()
G_DECLARE_FINAL_TYPE(FmPixelSwatch, fm_pixel_swatch, FM, PIXEL_SWATCH, GtkWidget)

/* White, black, black with a white dot, or a chequer: the states differ in shape, not hue. */
void fm_draw_pixel_state(cairo_t *cairo, Pixel pixel, double x, double y, double side);
