/* SPDX-License-Identifier: 0BSD */
#include "spectrum/screen.h"

#define EIGHT(is_bright)                                                                           \
    ZX_COLOUR(0, is_bright), ZX_COLOUR(1, is_bright), ZX_COLOUR(2, is_bright),                     \
        ZX_COLOUR(3, is_bright), ZX_COLOUR(4, is_bright), ZX_COLOUR(5, is_bright),                 \
        ZX_COLOUR(6, is_bright), ZX_COLOUR(7, is_bright)

const Colour spectrum_palette[SPECTRUM_COLOUR_COUNT] = {EIGHT(false), EIGHT(true)};

void screen_draw_byte(uint8_t bits, uint8_t attribute, bool flash_swapped, Colour pixels[8])
{
    static const uint32_t masks[8] = {128, 64, 32, 16, 8, 4, 2, 1};
    Colour ink = attribute_ink(attribute), paper = attribute_paper(attribute);
    uint32_t inked = flash_swapped && (attribute & ATTRIBUTE_FLASH) ? ~bits : bits;
    for (int x = 0; x < 8; x++)
        pixels[x] = inked & masks[x] ? ink : paper;
}

#if __STDC_HOSTED__
void screen_draw(const uint8_t screen[SCREEN_SIZE], bool flash_swapped, Picture *picture, int left,
                 int top)
{
    for (int y = 0; y < SCREEN_HEIGHT; y++)
        for (int column = 0; column < SCREEN_COLUMNS; column++)
            screen_draw_byte(screen[screen_bitmap_offset(column, y)],
                             screen[screen_attribute_offset(column, y)], flash_swapped,
                             picture_row(picture, top + y) + left + 8 * column);
}
#endif
