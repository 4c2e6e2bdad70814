/* The levels, to and from the fields that engine/chunks.h lists. */
#pragma once

#include "game/game.h"

/* As slices (GBytes), each of which fits the engine's work area. */
GPtrArray *level_fields_write(const Game *game);

/* From the slices, one after another. Takes any bytes at all. False if they hold anything that
 * Levels cannot, in a game of so many cities. */
bool level_fields_read(GBytes *fields, int city_count, Levels *levels);
