/* A city as a map for Tiled, to compare with. */
#pragma once

#include "game/game.h"

/* Writes view 0 as six isometric layers, with its one tile, into `folder`. Returns the map's path.
 */
char *tiled_map_write(const Game *game, const char *folder);

/* The environment for Tiled's programs. It keeps their settings in `folder`, where it first writes
 * those that stop Tiled from asking the network for updates and news. */
char **tiled_environment(const char *folder);
