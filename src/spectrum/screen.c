/* SPDX-License-Identifier: 0BSD */
#include "spectrum/screen.h"

const Colour spectrum_palette[SPECTRUM_COLOUR_COUNT] = {
    0xFF000000, 0xFF0000D7, 0xFFD70000, 0xFFD700D7, 0xFF00D700, 0xFF00D7D7, 0xFFD7D700, 0xFFD7D7D7,
    0xFF000000, 0xFF0000FF, 0xFFFF0000, 0xFFFF00FF, 0xFF00FF00, 0xFF00FFFF, 0xFFFFFF00, 0xFFFFFFFF};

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
