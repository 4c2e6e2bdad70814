/* The tile compiler. Blocks are opaque hexagons, so an 8x4 cell of the view can show only ten
 * things, in two mirrored arrangements. Each becomes a scrap of Z80 code that writes its four
 * bytes. engine/view/view.inc numbers them. */
#pragma once

#include "game/sprite.h"

enum { TILE_PAGE_SIZE = 256 };

void tiles_compile(const Sprite *block, uint8_t page[TILE_PAGE_SIZE]);
