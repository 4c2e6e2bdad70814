/* What the rules need to know of a Game. */
#pragma once

#include "game/attempt.h"

/* The result points into the rescue's city. Its things are in the rescue's order. */
World world_from_rescue(const Game *game, int rescue);
