/* SPDX-License-Identifier: 0BSD
 * How a Spectrum's screen lies in its memory, and in a .scr file; and how often it is shown. */
#pragma once

enum {
    SCREEN_WIDTH = 256,
    SCREEN_HEIGHT = 192,
    SCREEN_COLUMNS = SCREEN_WIDTH / 8,
    SCREEN_ROWS = SCREEN_HEIGHT / 8,
    SCREEN_ADDRESS = 0x4000,
    SCREEN_BITMAP_SIZE = SCREEN_COLUMNS * SCREEN_HEIGHT, /* the attributes follow */
    SCREEN_SIZE = SCREEN_BITMAP_SIZE + SCREEN_COLUMNS * SCREEN_ROWS
};

enum { FRAMES_PER_SECOND = 50 }; /* near enough, on either machine */

/* Where in screen memory the byte in `column` of pixel row `y` is, and its attribute. */
static inline int screen_bitmap_offset(int column, int y)
{
    return (y & 0xC0) << 5 | (y & 7) << 8 | (y & 0x38) << 2 | column;
}

static inline int screen_attribute_offset(int column, int y)
{
    return SCREEN_BITMAP_SIZE + y / 8 * SCREEN_COLUMNS + column;
}
