/* Seeded random levels like those of Zombies: a raised, walled floor of 20 by 20, with 21 pits and
 * 21 zombies anywhere on it, and no grenades. */
#pragma once

#include "game/game.h"

/* The seed also chooses the zombies' period, the energy and whether there are headstones. */
Game *yard_game(guint32 seed);
