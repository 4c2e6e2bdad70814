/* Seeded random levels with every kind of thing, chaser and goal. */
#pragma once

#include "game/game.h"

/* One walled room, so small that every way to play it can be tried. It may not be winnable. */
Game *puzzle_game(guint32 seed);
