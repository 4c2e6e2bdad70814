/* Ready-made people and chasers to start from. */
#pragma once

#include "game/game.h"

typedef enum { CAST_EXPLORERS, CAST_ASTRONAUTS, CAST_KNIGHTS, CAST_SURVIVORS, CAST_COUNT } Cast;

/* Translated. */
const char *cast_label(Cast cast);

/* Replaces both people, and every chaser that the game's engine has. */
void cast_apply(Cast cast, Game *game);
