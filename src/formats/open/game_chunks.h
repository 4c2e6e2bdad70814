/* A Game as chunks, and back. */
#pragma once

#include "engine/map.h"
#include "formats/open/chunk.h"
#include "game/game.h"

/* The chunks of engine/map.h in their order, and then those that are `carried`, which may be NULL.
 * Fails on a word that is too long. */
Chunks *game_chunks_new(const Game *game, const Chunks *carried, GError **error);

/* The same with the poses fetched, which only the code for things can do, and only on a 48K. */
Chunks *game_chunks_with_fetched_poses(const Chunks *chunks, const Game *game);

/* The index of the chunk of fetched poses, or 0. */
guint game_chunks_index_of_poses(const Chunks *chunks);

/* The one of those in `chunks`, which may be another release's, or NULL. */
Chunk *game_chunks_find(const Chunks *chunks, ChunkId id);

/* Adds to `carried` the chunks that this release does not know. False if the game needs any. */
bool game_chunks_find_unknown(const Chunks *chunks, Chunks *carried);

typedef enum {
    CHUNKS_READ,
    CHUNKS_FROM_LATER_RELEASE, /* the game has something that a Game cannot hold */
    CHUNKS_DAMAGED
} ChunksReading;

/* Fills all of `game` but its loading screen. It must have the city that is in memory as its first,
 * and the default frames, and be zero otherwise. */
ChunksReading game_chunks_read(const Chunks *chunks, Game *game);
