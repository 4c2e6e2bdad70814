/* Shows a Picture with sharp pixels: centred, and as large as fits with a whole number of the
 * display's own pixels to each. It asks for the picture's size times its "zoom" property. */
#pragma once

#include "render/picture.h"
#include <gtk/gtk.h>

#define FM_TYPE_PIXEL_VIEW fm_pixel_view_get_type()
G_DECLARE_FINAL_TYPE(FmPixelView, fm_pixel_view, FM, PIXEL_VIEW, GtkWidget)

/* Takes `picture`, which may be NULL, and redraws only if that differs. After drawing into it
 * again, queue a draw. */
void fm_pixel_view_take_picture(FmPixelView *self, Picture *picture);
Picture *fm_pixel_view_get_picture(FmPixelView *self);

/* Where the picture lies in the widget, for overlays and for finding the pixel under the pointer.
 */
graphene_rect_t fm_pixel_view_get_bounds(FmPixelView *self);

/* Paints `picture` to fill `bounds`, without smoothing. */
void fm_paint_picture(cairo_t *cairo, const Picture *picture, const graphene_rect_t *bounds);
