/* The open engine's font, from data/font. */
#pragma once

#include <stdint.h>

enum { FONT_GLYPH_SIZE = 8 };

/* The rows, top first, of the letter with this code of charset.h. NULL if it is not a letter. */
const uint8_t *font_glyph(uint8_t code);
