/* The tile compiler. Blocks are opaque hexagons, so an 8x4 cell of the view shows one of ten
 * things, in two mirrored arrangements. engine/view/pairs.inc lists them in order. */
#pragma once

#include "game/ground_picture.h"
#include "rules/place.h"

enum { TILE_COUNT = 10 }; /* the first is bare ground */

typedef struct {
    /* By block picture, and by whether a cell's row plus column is odd. */
    uint8_t lines[BLOCK_PICTURE_COUNT][2][TILE_COUNT][PLACE_HEIGHT];
} Tiles;

Tiles tiles_compile(const Sprite blocks[BLOCK_PICTURE_COUNT], const GroundPicture *ground);
