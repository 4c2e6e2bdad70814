#pragma once

#include "game/game.h"

/* A game with something of every kind: things, chasers, two cities, a theme and music. */
const Game *fuzz_full_game(void);
