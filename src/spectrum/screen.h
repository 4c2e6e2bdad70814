/* SPDX-License-Identifier: 0BSD
 * The Spectrum's screen as pixels. */
#pragma once

#include "spectrum/base.h"
#include "zx/colour.h"
#include "zx/screen_memory.h"

#if __STDC_HOSTED__
#include "render/picture.h"
#else
typedef uint32_t Colour;
#endif

enum { SPECTRUM_COLOUR_COUNT = 2 * ZX_COLOUR_COUNT };

/* The ULA fetches two bytes and their attributes in every eight T-states of a line's 128. */
enum { FETCH_GROUP_TSTATES = 8, FETCHING_TSTATES = SCREEN_WIDTH / 2 };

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
