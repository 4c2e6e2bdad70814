/* The open engine's operations are declared in formats/engine_ops.h. */
#pragma once

#include "game/game.h"

/* Makes `game` one for the open engine. A game from the original keeps its title, and gets the
 * default for every other word and the pace nearest to its old speed. */
void open_engine_adopt(Game *game);
