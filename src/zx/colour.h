/* SPDX-License-Identifier: 0BSD
 * The Spectrum's colours, and the attribute byte that gives two of them to a character. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    ZX_BLACK,
    ZX_BLUE,
    ZX_RED,
    ZX_MAGENTA,
    ZX_GREEN,
    ZX_CYAN,
    ZX_YELLOW,
    ZX_WHITE,
    ZX_COLOUR_COUNT
} ZxColour;

/* As 0xAARRGGBB. */
#define ZX_COLOUR(colour, is_bright)                                                               \
    (0xFF000000u |                                                                                 \
     ((is_bright) ? 0xFFu : 0xD7u) * (((colour)&1) | ((colour)&4) << 6 | ((colour)&2) << 15))

/* They are numbered from the darkest to the lightest. */
static inline bool zx_is_light(ZxColour colour)
{
    return colour >= ZX_GREEN;
}

static inline ZxColour zx_contrast_to(ZxColour colour)
{
    return zx_is_light(colour) ? ZX_BLACK : ZX_WHITE;
}

enum { ATTRIBUTE_PAPER_SHIFT = 3, ATTRIBUTE_BRIGHT = 0x40, ATTRIBUTE_FLASH = 0x80 };
enum { BLACK_ON_WHITE = ZX_WHITE << ATTRIBUTE_PAPER_SHIFT };

static inline uint8_t zx_attribute(ZxColour ink, ZxColour paper, bool is_bright)
{
    return (is_bright ? ATTRIBUTE_BRIGHT : 0) | paper << ATTRIBUTE_PAPER_SHIFT | ink;
}

static inline ZxColour zx_ink(uint8_t attribute)
{
    return attribute % ZX_COLOUR_COUNT;
}

static inline ZxColour zx_paper(uint8_t attribute)
{
    return zx_ink(attribute >> ATTRIBUTE_PAPER_SHIFT);
}
