/* The open engine's letters: the default ones, from data/font, and a game's own. Codes are those of
 * charset.h. */
#pragma once

#include "game/charset.h"

enum {
    FONT_GLYPH_SIZE = 8,
    FONT_PLAIN_COUNT = LETTER_FIRST_GRAPHIC - ' ',
    FONT_ACCENTED_COUNT = LETTER_LAST_ACCENTED + 1 - LETTER_FIRST_ACCENTED,
    FONT_LETTER_COUNT = FONT_PLAIN_COUNT + FONT_ACCENTED_COUNT /* the block graphics never change */
};

typedef struct {
    uint8_t rows[FONT_GLYPH_SIZE]; /* top first, with the leftmost pixel in bit 7 */
} Glyph;

/* As a .ch8 file and the Spectrum's memory have them. */
typedef struct {
    Glyph glyphs[FONT_PLAIN_COUNT];
} PlainLetters;

bool glyph_is_empty(Glyph glyph);

/* All zeros is the default font. An accented letter follows its plain one until it is drawn. */
typedef struct {
    Glyph changes[FONT_PLAIN_COUNT]; /* the pixels that differ from the default's */
    struct {
        bool is_drawn;
        Glyph glyph;
    } accented[FONT_ACCENTED_COUNT];
} GameFont;

/* The default font's rows. NULL if the code is not a letter. */
const uint8_t *font_glyph(uint8_t code);

/* The letters that a font has, by an index below FONT_LETTER_COUNT. */
static inline uint8_t font_code_of(int index)
{
    return index < FONT_PLAIN_COUNT ? ' ' + index
                                    : LETTER_FIRST_ACCENTED + index - FONT_PLAIN_COUNT;
}

/* -1 for any other code. */
int font_index_of(uint8_t code);

/* For any code that font_glyph() has. */
Glyph font_get(const GameFont *font, uint8_t code);

/* For any that font_index_of() has. */
void font_set(GameFont *font, uint8_t code, Glyph glyph);

PlainLetters font_get_plain(const GameFont *font);

/* If any of them changes, every accented letter follows again. */
void font_set_plain(GameFont *font, const PlainLetters *letters);

/* Whether it is an accented letter that has not been drawn. */
bool font_follows(const GameFont *font, uint8_t code);
bool font_has_drawn_accents(const GameFont *font);

/* Back to the default's, or to following the plain letter. */
void font_reset(GameFont *font, uint8_t code);

bool font_is_default(const GameFont *font);
