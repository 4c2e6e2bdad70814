/* Things and chasers that are inside a block, or in the place of another. The rules allow both, and
 * a levels file may come before its city, so they are told of and not refused. */
#pragma once

#include "game/game.h"

/* NULL, or translated words on the first in the level, and how many more there are. */
char *misplaced_describe(const Game *game, int level);

/* The same for the first level that has any and is not as it was `before`, with its number. */
char *misplaced_describe_change(const Game *before, const Game *after);
