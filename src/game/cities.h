/* Edits of a game's list of cities, which count from 0. Levels keep the cities that they had. */
#pragma once

#include "game/game.h"

/* The most that the game's engine takes. */
int cities_limit(const Game *game);

/* These two need fewer than that. The new city is bare, or a copy that follows its source. */
void cities_insert(Game *game, int at);
void cities_duplicate(Game *game, int city);

/* Not the only one. The levels that were played in it go to the first of the others. */
void cities_remove(Game *game, int city);

/* Adds a level that is played last, and gives its index. It has a start and ants of its own, so
 * that moving them changes no other city. Needs fewer than RESCUE_MAX_COUNT listed. */
int cities_add_level(Game *game, int city);

/* How many levels, played or kept for later, are in it. */
int cities_level_count(const Game *game, int city);
