/* SPDX-License-Identifier: 0BSD */
#include "spectrum/keyboard.h"

enum { HALF_ROW_KEYS = 5, HALF_ROW_MASK = (1 << HALF_ROW_KEYS) - 1 };

uint8_t keyboard_read(KeySet keys, uint8_t rows)
{
    uint8_t held = 0;
    for (; keys; keys >>= HALF_ROW_KEYS, rows >>= 1)
        if (!(rows & 1))
            held |= keys;
    return ~held & HALF_ROW_MASK;
}
