/* The sprite frames. Only those that a game can show lie ready to be drawn. The rest are packed in
 * the list of engine/chunks.h, or left out if they are our defaults. */
#pragma once

#include "engine/map.h"
#include "game/game.h"

GBytes *frame_chunks_list(const Game *game);
GBytes *frame_chunks_resident(const Game *game);

/* For the resident ones at `address` in `bank`, which is 0 for plain memory. */
FrameTable frame_chunks_table(const Game *game, uint8_t bank, uint16_t address);

/* Takes any bytes at all. False if they are not just what the list says. */
bool frame_chunks_read(GBytes *list, GBytes *resident, Sprite sprites[OPEN_SPRITE_COUNT]);
