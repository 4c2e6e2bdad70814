/* Art for tests, and picture files as other programs write them. */
#pragma once

#include "game/sprite_edit/frame_set.h"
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

/* Opens and reads, as an importer does. */
Picture *read_picture(GBytes *bytes, int factor, GError **error);

/* An opaque picture as a "jpeg", "bmp", "tiff" or, with up to 128 colours, "gif" file. A GIF may
 * have COLOUR_CLEAR too, and gets a second frame, of one colour. */
GBytes *picture_as(const Picture *picture, const char *type);

/* In rows, with clear cells after the last. */
Picture *grid_of_frames(const Sprite *sprites, int count, int across);

/* As the Sprites page exports them. */
GBytes *frames_as_png(const Game *game, int frame, FrameScope scope);

void replace_colour(Picture *picture, Colour from, Colour to);

/* A game with nothing but random sprites, block pictures and loading screen. */
Game *game_with_random_art(guint32 seed);
