/* SPDX-License-Identifier: 0BSD */
#include "engine/front/pen.h"

#define ATTRIBUTES ((uint8_t *)0x5800)
#define FONT ((const uint8_t *)0x3C00)

enum { FIRST_GRAPHIC = 0x80, LAST_GRAPHIC = 0x8F, PICTURE_ROWS = 16 };

uint8_t pen_x, pen_y, pen_wide, pen_tall;
Ink pen_ink;
bool pen_bold;

/* plot.s */
void flip_pixels(uint8_t pixels);

void pen_at(uint8_t row, uint8_t column)
{
    pen_x = column * CELL;
    pen_y = row * CELL;
    pen_wide = 1;
    pen_tall = 1;
    pen_bold = false;
}

void pen_colour(uint8_t rows, uint8_t columns)
{
    uint8_t *row = ATTRIBUTES + (uint8_t)(pen_y & ~7) * 4 + (uint8_t)(pen_x >> 3);
    for (; rows; rows--, row += SCREEN_COLUMNS)
        for (uint8_t i = 0; i != columns; i++)
            row[i] = pen_ink;
}

void pen_pixels(uint8_t pixels)
{
    static const uint8_t doubled[] = {0x00, 0x03, 0x0C, 0x0F, 0x30, 0x33, 0x3C, 0x3F,
                                      0xC0, 0xC3, 0xCC, 0xCF, 0xF0, 0xF3, 0xFC, 0xFF};
    if (pen_wide == 1) {
        flip_pixels(pixels);
        return;
    }
    pen_wide >>= 1;
    pen_pixels(doubled[pixels >> 4]);
    pen_x += pen_wide * CELL;
    pen_pixels(doubled[pixels & 15]);
    pen_x -= pen_wide * CELL;
    pen_wide <<= 1;
}

static void fill(uint8_t inset, uint8_t width)
{
    uint8_t left = pen_x;
    pen_x += inset;
    for (width -= 2 * inset; width >= CELL; width -= CELL, pen_x += CELL)
        pen_pixels(0xFF);
    pen_pixels(~(0xFF >> width));
    pen_x = left;
    pen_y += pen_tall;
}

void pen_box(uint8_t width, uint8_t height)
{
    fill(2, width);
    fill(1, width);
    pen_tall = height - 4;
    fill(0, width);
    pen_tall = 1;
    fill(1, width);
    fill(2, width);
    pen_y -= height;
}

void pen_picture(const uint8_t *bytes, uint8_t stride)
{
    uint8_t top = pen_y;
    for (uint8_t i = 0; i != 2 * PICTURE_ROWS; i++, bytes += stride) {
        pen_pixels(*bytes);
        if (i & 1) {
            pen_x -= pen_wide * CELL;
            pen_y += pen_tall;
        } else {
            pen_x += pen_wide * CELL;
        }
    }
    pen_y = top;
}

static uint8_t letter_row(uint8_t letter, uint8_t row)
{
    static const uint8_t quarters[] = {0x00, 0x0F, 0xF0, 0xFF};
    if (letter < ' ' || letter > LAST_GRAPHIC)
        letter = '?';
    if (letter >= FIRST_GRAPHIC)
        return quarters[(row < CELL / 2 ? letter : letter >> 2) & 3];
    uint8_t pixels = FONT[letter * CELL + row];
    /* Thickening a stroke must not close a gap of one pixel. */
    return pen_bold ? pixels | (pixels >> 1 & ~(pixels << 1)) : pixels;
}

void pen_letter(uint8_t letter)
{
    uint8_t top = pen_y;
    for (uint8_t row = 0; row != CELL; row++) {
        pen_pixels(letter_row(letter, row));
        pen_y += pen_tall;
    }
    pen_y = top;
    pen_x += pen_wide * CELL;
}

void pen_text(const char *text)
{
    for (; *text; text++) {
        /* Off the grid, a letter reaches into one more cell. */
        pen_colour(pen_tall, pen_x & 7 ? pen_wide + 1 : pen_wide);
        pen_letter(*text);
        if (!pen_x)
            pen_y += CELL;
    }
}

void pen_word(WordingKey key)
{
    pen_text(word(key));
}

void pen_number(uint32_t number)
{
    spell_number(number);
    const char *first = digits;
    while (*first == ' ')
        first++;
    pen_text(first);
}

void pen_centre(uint8_t length)
{
    uint8_t half = length * (CELL / 2);
    pen_x = SCREEN_MIDDLE - (pen_wide == 1 ? half : 2 * half);
}

const char *word(WordingKey key)
{
    const char *text = DATA.words;
    for (; key; key--)
        while (*text++) {
        }
    return text;
}

uint8_t word_length(WordingKey key)
{
    uint8_t length = 0;
    for (const char *text = word(key); *text; text++)
        length++;
    return length;
}
