/* Pixels that a widget shows for many frames, one to each of the display's own. */
#pragma once

#include "render/picture.h"
#include <gtk/gtk.h>

/* Takes `picture`, whose alpha is premultiplied. The node's top left corner is at (0, 0). */
GskRenderNode *image_node_new(GtkWidget *widget, Picture *picture, double density);

/* `node` moved by so many of the display's pixels. */
GskRenderNode *image_node_place(GskRenderNode *node, int x, int y, double density);

/* Draws into `picture`, which must outlive it. */
cairo_surface_t *picture_surface(Picture *picture);
