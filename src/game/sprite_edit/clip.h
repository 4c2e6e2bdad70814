/* A rectangle of sprite pixels on its own: a floating selection, or what was copied. */
#pragma once

#include "game/sprite.h"

typedef struct {
    int x, y, width, height;
} Region;

#define REGION_WHOLE ((Region){0, 0, SPRITE_SIDE, SPRITE_SIDE})

bool region_contains(Region region, int x, int y);

/* The part that lies on so many pixels from the corner. Its width is 0 when there is none. */
Region region_within(Region region, int side);

typedef struct {
    int width, height;
    uint8_t pixels[SPRITE_SIDE][SPRITE_SIDE]; /* [y][x], each a Pixel */
} SpriteClip;

typedef enum {
    TRANSFORM_FLIP_ACROSS,
    TRANSFORM_FLIP_DOWN,
    TRANSFORM_TURN_RIGHT,
    TRANSFORM_TURN_LEFT,
    TRANSFORM_INVERT, /* swaps ink and paper */
    /* These wrap round. */
    TRANSFORM_SHIFT_LEFT,
    TRANSFORM_SHIFT_RIGHT,
    TRANSFORM_SHIFT_UP,
    TRANSFORM_SHIFT_DOWN
} Transform;

/* `region` must lie on the sprite. */
SpriteClip clip_from_sprite(const Sprite *sprite, Region region);
SpriteClip clip_transformed(const SpriteClip *clip, Transform transform);

/* See-through pixels, and those that fall off the sprite, are left out. */
void clip_stamp(const SpriteClip *clip, Sprite *sprite, int left, int top);

void sprite_clear_region(Sprite *sprite, Region region);

/* `square` must lie on the sprite. */
void sprite_transform_square(Sprite *sprite, Region square, Transform transform);

static inline void sprite_transform(Sprite *sprite, Transform transform)
{
    sprite_transform_square(sprite, REGION_WHOLE, transform);
}

static inline bool pixel_is_ink(Pixel pixel)
{
    return pixel & PIXEL_INK_UNMASKED;
}

/* The two inks do. */
static inline bool pixels_look_alike(Pixel a, Pixel b)
{
    return a == b || (pixel_is_ink(a) && pixel_is_ink(b));
}

/* Swaps ink and paper. */
static inline Pixel pixel_inverted(Pixel pixel)
{
    return pixel_is_ink(pixel) ? PIXEL_PAPER : pixel == PIXEL_PAPER ? PIXEL_INK : PIXEL_CLEAR;
}
