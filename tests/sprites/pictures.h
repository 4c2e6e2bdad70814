/* Art for tests, and PNG files as other programs write them. */
#pragma once

#include "game/game.h"
#include "render/picture.h"
#include <png.h>
#include <stdbool.h>

typedef struct {
    int type, depth; /* a depth of 8 or 16 */
    bool interlaced;
    int scale;
    bool clear_first; /* indexed: whether index 0 is the transparent one */
} PngStyle;

/* Types without an alpha channel take only ink, paper and clear, and name a colour as clear. */
GBytes *png_in_style(const Picture *picture, const PngStyle *style);

/* A game with nothing but random sprites, block pictures and loading screen. */
Game *game_with_random_art(guint32 seed);
