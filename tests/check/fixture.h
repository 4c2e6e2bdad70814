/* Small games to check. */
#pragma once

#include "check/findings.h"
#include "game/attempt.h"
#include "support/test.h"

/* The starter's art and messages on bare ground, with one rescue at `spot`. The player starts at
 * (60, 132) and the ants near (60, 90). */
Game *bare_game(Cell spot);

/* Sets the columns of a rectangle, with both corners in it. */
void build(Game *game, int x0, int y0, int x1, int y1, uint8_t column);

/* Lumps and pillars of all heights, with all 37 spots on random standing places. */
Game *rough_game(guint32 seed);

Spots *spots_of(const Game *game);
State opening_state(const Game *game, const World *world, int index);
