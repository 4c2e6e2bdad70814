/* The pictures that the Sprites page shows of a frame, all at the game's own pixel size. */
#pragma once

#include "game/game.h"
#include "render/picture.h"

Picture *sprite_thumbnail(const Sprite *sprite);

/* The strip that the frame is in, side by side: as it is, or on `tick` of its figure's walk. */
Picture *sprite_strip_picture(const Game *game, int frame, bool walking, unsigned tick);

/* The people and the chasers, side by side. */
Picture *sprite_cast_picture(const Game *game);

/* On a dithered ground. Without its mask a sprite only adds its ink. */
Picture *sprite_ground_picture(const Sprite *sprite, bool masked);

typedef struct {
    int number; /* where the friend waits in that rescue, from 0; after those, the start */
    int view;
    int block_frame; /* if not 0, the city has the look of this frame's row */
} Viewpoint;

/* The place, from the view in which the least of it is hidden. Numbers wrap round. */
Viewpoint sprite_best_viewpoint(const Game *game, int number);

/* The sprite standing in the middle of a piece of the city. */
Picture *sprite_city_picture(const Game *game, const Sprite *sprite, Viewpoint viewpoint, int width,
                             int height);
