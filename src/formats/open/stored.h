/* What both versions of the format store alike. The readers take any bytes at all, and always give
 * something that the editor can hold. They are false if they had to change or drop a value for
 * that. */
#pragma once

#include "game/charset.h"
#include "game/game.h"
#include "rules/rules.h"

Cell stored_cell(Position position);

/* Up to a zero or `size` codes, into a zeroed `text`. */
bool stored_text(char *text, size_t max_length, const uint8_t *codes, size_t size,
                 Alphabet alphabet);

/* Words that each end with a zero. Those that a tape is too old to have keep their defaults. */
bool stored_wording(Wording *wording, const uint8_t *codes, size_t size, Alphabet alphabet);

void stored_blocks(Sprite blocks[BLOCK_PICTURE_COUNT], const uint8_t *bytes);

/* Brings the number of rescues and the tweaks into range. */
bool stored_levels_limit(Levels *levels);
