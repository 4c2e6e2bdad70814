/* SPDX-License-Identifier: 0BSD
 * Draws the screens round the game. The pen flips pixels, so text on a filled box is cut out of
 * it. Arguments are few, and the rest is the pen's state, because that is small on a Z80. */
#pragma once

#include "engine/engine.h"

/* Attribute bytes: inks on black, but for the last. */
typedef enum {
    INK_BLACK = 0x00,
    INK_GREY = 0x07,
    INK_RED = 0x42,
    INK_MAGENTA = 0x43,
    INK_GREEN = 0x44,
    INK_CYAN = 0x45,
    INK_YELLOW = 0x46,
    INK_WHITE = 0x47,
    BLACK_ON_WHITE = 0x38
} Ink;

enum { CELL = 8, SCREEN_COLUMNS = 32, SCREEN_MIDDLE = 128 };

extern uint8_t pen_x, pen_y;       /* in pixels */
extern uint8_t pen_wide, pen_tall; /* how large a pixel is drawn; the width is 1, 2 or 4 */
extern Ink pen_ink;
extern bool pen_bold;

void clear_screen(void);

/* Moves to a cell, and goes back to plain letters of normal size. */
void pen_at(uint8_t row, uint8_t column);

/* Sets the attributes of so many cells from the pen's to its ink. */
void pen_colour(uint8_t rows, uint8_t columns);

/* Eight pixels at the pen, which stays. */
void pen_pixels(uint8_t pixels);

/* A box with round corners, in pixels. The pen stays. */
void pen_box(uint8_t width, uint8_t height);

/* Sixteen rows of two bytes, `stride` apart. The pen stays. */
void pen_picture(const uint8_t *bytes, uint8_t stride);

/* These move the pen on. A single letter is left uncoloured. */
void pen_letter(uint8_t letter);
void pen_text(const char *text);
void pen_word(WordingKey key);
void pen_number(uint32_t number);

/* Moves the pen to where so many letters will be in the middle of the screen. */
void pen_centre(uint8_t length);

const char *word(WordingKey key);
uint8_t word_length(WordingKey key);
