/* The most work that a level can give the overlay. */
#pragma once

#include "game/game.h"

/* Gives it 64 things on random floors that the player reaches, so that all 256 phases come up all
 * over the city, and the goals "collect" and "escape". */
void crowd_level(Game *game, int rescue, guint32 seed);
