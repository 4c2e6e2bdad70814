/* A game's layout and the pictures behind its screens, in one chunk that other games lack. */
#pragma once

#include "formats/open/game_chunks.h"

/* `chunks` has those of ChunkId and no more, as the code expects this one next. */
void look_chunk_add(Chunks *chunks, const Game *game);

/* The first slice of the screen's picture, or 0 if it has none. */
int look_chunk_slice_of(const Game *game, LookScreen screen);

bool look_chunk_is(const Chunks *chunks, const Chunk *chunk);
ChunksReading look_chunk_read(const Chunks *chunks, GameLook *look);
