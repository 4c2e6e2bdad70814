/* SPDX-License-Identifier: 0BSD */
#include "spectrum/keyboard.h"

uint8_t keyboard_read(KeySet keys, uint8_t rows)
{
    uint8_t held = 0;
    for (; keys; keys >>= HALF_ROW_KEYS, rows >>= 1)
        if (!(rows & 1))
            held |= keys;
    return ~held & HALF_ROW_MASK;
}
