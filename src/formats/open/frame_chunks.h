/* The sprite frames. Only those that a game can show lie ready to be drawn. The rest are packed in
 * the list of engine/chunks.h, or left out if they are our defaults. */
#pragma once

#include "engine/map.h"
#include "game/game.h"

/* Fetched poses take less room, and need no plain memory but their slots; see engine/map.h. */
typedef enum { POSES_READY, POSES_FETCHED } PoseKeeping;

GBytes *frame_chunks_list(const Game *game, PoseKeeping keeping);
GBytes *frame_chunks_ready(const Game *game, PoseKeeping keeping);
GBytes *frame_chunks_fetched(const Game *game);

/* For the ready ones at `address` in `bank`, which is 0 for plain memory. `poses_chunk` is the
 * index of the fetched ones' chunk, or 0. */
FrameTable frame_chunks_table(const Game *game, uint8_t bank, uint16_t address,
                              uint8_t poses_chunk);

/* Takes any bytes at all; `fetched` is NULL if the poses are ready. False if they are not just what
 * the list says. */
bool frame_chunks_read(GBytes *list, GBytes *ready, GBytes *fetched,
                       Sprite sprites[OPEN_SPRITE_COUNT]);
