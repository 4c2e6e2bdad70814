/* Patterns of two paints. They are fixed to the frame, so that strokes join up. */
#pragma once

#include "game/sprite_edit/clip.h"

typedef enum {
    DITHER_NONE,
    DITHER_EIGHTH,
    DITHER_QUARTER,
    DITHER_HALF,
    DITHER_THREE_QUARTERS,
    DITHER_ROWS,
    DITHER_COLUMNS,
    DITHER_COUNT
} Dither;

/* `paint` where the pattern is set, and elsewhere the other of ink and paper. */
static inline Pixel dither_pixel(Dither dither, Pixel paint, int x, int y)
{
    enum { TILE = 4 };
    /* A hexadecimal digit to a row. */
    static const uint16_t tiles[DITHER_COUNT] = {0xFFFF, 0x8020, 0xA0A0, 0xA5A5,
                                                 0xFAFA, 0xF0F0, 0xAAAA};
    return tiles[dither] & 0x8000 >> (y % TILE * TILE + x % TILE) ? paint : pixel_inverted(paint);
}
