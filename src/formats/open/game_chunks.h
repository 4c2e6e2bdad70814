/* A Game as chunks, and back. */
#pragma once

#include "engine/map.h"
#include "formats/open/chunk.h"
#include "game/game.h"

/* The chunks of engine/map.h in their order, and then those that are `carried`, which may be NULL.
 * Fails on a word that is too long. */
Chunks *game_chunks_new(const Game *game, const Chunks *carried, GError **error);

/* The one of those in `chunks`, which may be another release's, or NULL. */
Chunk *game_chunks_find(const Chunks *chunks, ChunkId id);

/* Remakes the chunks that come from those of `parts` that a running game can take. */
void game_chunks_edit(Chunks *chunks, const Game *game, GameParts parts);

typedef enum {
    CHUNKS_READ,
    CHUNKS_FROM_LATER_RELEASE, /* the game has something that a Game cannot hold */
    CHUNKS_DAMAGED
} ChunksReading;

/* Fills all of a zeroed `game` but its city and loading screen, and adds to `carried` the optional
 * chunks that this release does not know. */
ChunksReading game_chunks_read(const Chunks *chunks, Game *game, Chunks *carried);
