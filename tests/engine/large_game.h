/* A game that has everything that levels can have. */
#pragma once

#include "game/game.h"

/* Every setting, chaser, thing, frame and later message is random. The cities have blocks at this
 * `density`, but for a clearing round each start that holds nothing else. */
Game *large_game_new(GRand *random, int rescue_count, int city_count, double density);
