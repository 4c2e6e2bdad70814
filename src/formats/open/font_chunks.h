/* A game's own font as chunks, and back. The standard font needs none, as it comes with the code.
 */
#pragma once

#include "formats/open/chunk.h"
#include "game/game.h"

/* The printer's list of the accented letters and block graphics that the game has a use for. */
GBytes *font_chunks_letters_used(const Game *game);

void font_chunks_add(Chunks *chunks, const GameFont *font);

/* Whether `chunk`, which is in `chunks`, is one that is read here. */
bool font_chunks_include(const Chunks *chunks, const Chunk *chunk);

/* Into the standard font. False if they hold what a GameFont cannot. */
bool font_chunks_read(const Chunks *chunks, GameFont *font);
