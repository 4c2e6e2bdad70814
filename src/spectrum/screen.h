/* SPDX-License-Identifier: 0BSD
 * The Spectrum's screen memory and colours. */
#pragma once

#include "spectrum/base.h"

#if __STDC_HOSTED__
#include "render/picture.h"
#else
typedef uint32_t Colour;
#endif

enum {
    SCREEN_WIDTH = 256,
    SCREEN_HEIGHT = 192,
    SCREEN_COLUMNS = SCREEN_WIDTH / 8,
    SCREEN_ROWS = SCREEN_HEIGHT / 8,
    SCREEN_ADDRESS = 0x4000,
    SCREEN_BITMAP_SIZE = SCREEN_COLUMNS * SCREEN_HEIGHT, /* the attributes follow */
    SCREEN_SIZE = SCREEN_BITMAP_SIZE + SCREEN_COLUMNS * SCREEN_ROWS,
    SPECTRUM_COLOUR_COUNT = 16
};

/* The ULA fetches two bytes and their attributes in every eight T-states of a line's 128. */
enum { FETCH_GROUP_TSTATES = 8, FETCHING_TSTATES = SCREEN_WIDTH / 2 };

enum { ATTRIBUTE_BRIGHT = 0x40, ATTRIBUTE_FLASH = 0x80 };

/* Black, blue, red, magenta, green, cyan, yellow and white; then the same, bright. */
extern const Colour spectrum_palette[SPECTRUM_COLOUR_COUNT];

static inline Colour attribute_ink(uint8_t attribute)
{
    return spectrum_palette[(attribute & 7) | (attribute & ATTRIBUTE_BRIGHT) >> 3];
}

static inline Colour attribute_paper(uint8_t attribute)
{
    return spectrum_palette[attribute >> 3 & 15];
}

/* Where in screen memory the byte in `column` of pixel row `y` is, and its attribute. */
static inline int screen_bitmap_offset(int column, int y)
{
    return (y & 0xC0) << 5 | (y & 7) << 8 | (y & 0x38) << 2 | column;
}

static inline int screen_attribute_offset(int column, int y)
{
    return SCREEN_BITMAP_SIZE + y / 8 * SCREEN_COLUMNS + column;
}

/* Whether flashing cells have ink and paper swapped in this frame. */
static inline bool screen_flash_swapped(uint64_t frame)
{
    return frame & 16;
}

void screen_draw_byte(uint8_t bits, uint8_t attribute, bool flash_swapped, Colour pixels[8]);

#if __STDC_HOSTED__
/* Draws 256x192 pixels with their top left at (left, top). The picture must hold them all. */
void screen_draw(const uint8_t screen[SCREEN_SIZE], bool flash_swapped, Picture *picture, int left,
                 int top);
#endif
