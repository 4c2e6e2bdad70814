/* The tile compiler. Blocks are opaque hexagons, so an 8x4 cell of the view that is not blank shows
 * one of nine things, in two mirrored arrangements. engine/view/view.inc lists them in order. */
#pragma once

#include "game/sprite.h"
#include "rules/place.h"

enum { TILE_COUNT = 9 };

typedef struct {
    /* By block picture, and by whether a cell's row plus column is odd. */
    uint8_t lines[BLOCK_PICTURE_COUNT][2][TILE_COUNT][PLACE_HEIGHT];
} Tiles;

void tiles_compile(const Sprite blocks[BLOCK_PICTURE_COUNT], Tiles *tiles);
