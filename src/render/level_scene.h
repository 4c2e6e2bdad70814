/* What a level adds to a picture of its city. */
#pragma once

#include "game/marker.h"
#include "render/scene.h"

/* The level's own things and chasers, where they start, but for its flips. Returns how many. */
int level_figures(const Game *game, int level, int view, Figure *figures);

/* What tells a level's flips from plain blocks and bare air in a picture, as the game does not: a
 * full one is striped, and an empty one has a dotted outline. Returns how many. */
int level_flip_marks(const Game *game, int level, Figure marks[THING_MAX_COUNT]);

/* Of the keys, doors, switches, flips and portals with this number. */
Colour link_colour(int number);

/* The city on show without the blocks that the level's doors stand in, and with the flip blocks
 * of `switches` flipped: bit n - 1 for switch n. */
void level_open_city(City *city, const Game *game, Showing showing, uint8_t switches);

/* A piece alone, on a clear ground. A flip is a block that is half there. */
Picture *piece_picture(const Game *game, Piece piece, int view);
