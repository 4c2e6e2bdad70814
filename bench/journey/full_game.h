#pragma once

#include "game/game.h"

/* A game that all but fills a 128K: 8 random cities, 32 levels with 64 things, 21 chasers and a
 * story each, five tunes, and a theme's pictures and font. The caller frees it. */
Game *full_game_new(void);
