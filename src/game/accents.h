/* Makes an accented letter from the plain one of any font. Tapes store only the accented letters
 * that differ from these, so a change here changes old games. */
#pragma once

#include "game/font.h"

/* The plain letter from which this accented one is made, or 0 for one such as ß that has none. */
uint8_t accents_plain_letter(uint8_t code);

Glyph accents_add(uint8_t code, Glyph plain);
