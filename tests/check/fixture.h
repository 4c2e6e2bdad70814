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

/* The friend lies in a tunnel at height 4, which runs `length` cells south from (64, 101) through a
 * solid hill and then ends in a drop. The player finds them through the wall, from some stairs. */
Game *tunnel_game(int length);

/* The friend lies in a moat, two deep, in which one ant lives. */
Game *moat_game(void);

/* With the original's 37 spots, which the caller places. */
void play_ten_rescues(Levels *levels);

/* Lumps and pillars of all heights, with all 37 spots on random standing places. */
Game *rough_game(guint32 seed);

Spots *spots_of(const Game *game);
State opening_state(const Game *game, const World *world, int index);

/* Keys for a tick of aimless walking and jumping. */
HeldKeys random_move(GRand *random);

void spot_set_cell(Levels *levels, int index, Cell cell);
