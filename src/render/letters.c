#include "render/letters.h"

void letters_draw_glyph(Picture *picture, int left, int top, Glyph glyph, Colour ink)
{
    for (int y = 0; y < FONT_GLYPH_SIZE; y++)
        for (int x = 0; x < FONT_GLYPH_SIZE; x++)
            if (glyph.rows[y] & 0x80 >> x)
                picture_row(picture, top + y)[left + x] = ink;
}
