/* What a level adds to a picture of its city. */
#pragma once

#include "game/marker.h"
#include "render/scene.h"

/* The level's own things and chasers, where they start. Returns how many. */
int level_figures(const Game *game, int level, int view, Figure figures[PIECE_MAX_COUNT]);

/* The city on show without the blocks that the level's doors stand in, and with the flip blocks
 * of `switches` flipped: bit n - 1 for switch n. */
void level_open_city(City *city, const Game *game, Showing showing, uint8_t switches);

/* A piece alone, on a clear ground. A flip is a block that is half there. */
Picture *piece_picture(const Game *game, Piece piece, int view);
