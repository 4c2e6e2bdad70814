/* A game's music as chunks, which only a game that has tunes gets. */
#pragma once

#include "formats/open/game_chunks.h"

/* Fails for want of room. */
gboolean music_chunks_add(Chunks *chunks, const Game *game, GError **error);

bool music_chunks_include(const Chunk *chunk);

/* The game must have its levels, and no music. A tune that could not be imported is damage. */
ChunksReading music_chunks_read(const Chunks *chunks, Game *game);
