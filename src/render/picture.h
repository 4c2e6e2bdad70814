/* A pixel buffer: rows of 0xAARRGGBB with no gap between them. Alpha is not premultiplied, so a
 * picture whose pixels are all opaque or zero is also a cairo ARGB32 image. */
#pragma once

#include <glib.h>
#include <stdint.h>

typedef uint32_t Colour;

#define COLOUR_INK ((Colour)0xFF000000)
#define COLOUR_PAPER ((Colour)0xFFFFFFFF)
#define COLOUR_CLEAR ((Colour)0)

/* How light a colour looks, 0-255, whatever its alpha. */
static inline int colour_lightness(Colour colour)
{
    return (299 * (colour >> 16 & 0xFF) + 587 * (colour >> 8 & 0xFF) + 114 * (colour & 0xFF)) /
           1000;
}

typedef struct {
    int width, height;
    Colour *pixels;
} Picture;

/* Every pixel starts as COLOUR_CLEAR. */
Picture *picture_new(int width, int height);
void picture_free(Picture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Picture, picture_free)

void picture_fill(Picture *picture, Colour colour);

static inline Colour *picture_row(const Picture *picture, int y)
{
    return picture->pixels + (size_t)y * picture->width;
}
