#include "game/sprite_edit/clip.h"

#include <glib.h>

bool region_contains(Region region, int x, int y)
{
    return x >= region.x && x < region.x + region.width && y >= region.y &&
           y < region.y + region.height;
}

Region region_within(Region region, int side)
{
    const int left = MAX(region.x, 0), right = MIN(region.x + region.width, side);
    const int top = MAX(region.y, 0), bottom = MIN(region.y + region.height, side);
    if (left >= right || top >= bottom)
        return (Region){0};
    return (Region){left, top, right - left, bottom - top};
}

SpriteClip clip_from_sprite(const Sprite *sprite, Region region)
{
    SpriteClip clip = {region.width, region.height};
    for (int y = 0; y < clip.height; y++)
        for (int x = 0; x < clip.width; x++)
            clip.pixels[y][x] = sprite_pixel(sprite, region.x + x, region.y + y);
    return clip;
}

static Pixel transformed_pixel(const SpriteClip *clip, Transform transform, int x, int y)
{
    const int width = clip->width, height = clip->height;
    switch (transform) {
    case TRANSFORM_FLIP_ACROSS: return clip->pixels[y][width - 1 - x];
    case TRANSFORM_FLIP_DOWN: return clip->pixels[height - 1 - y][x];
    case TRANSFORM_TURN_RIGHT: return clip->pixels[height - 1 - x][y];
    case TRANSFORM_TURN_LEFT: return clip->pixels[x][width - 1 - y];
    case TRANSFORM_INVERT: return pixel_inverted(clip->pixels[y][x]);
    case TRANSFORM_SHIFT_LEFT: return clip->pixels[y][(x + 1) % width];
    case TRANSFORM_SHIFT_RIGHT: return clip->pixels[y][(x + width - 1) % width];
    case TRANSFORM_SHIFT_UP: return clip->pixels[(y + 1) % height][x];
    case TRANSFORM_SHIFT_DOWN: return clip->pixels[(y + height - 1) % height][x];
    }
    g_assert_not_reached();
}

SpriteClip clip_transformed(const SpriteClip *clip, Transform transform)
{
    const bool turns = transform == TRANSFORM_TURN_RIGHT || transform == TRANSFORM_TURN_LEFT;
    SpriteClip result = {turns ? clip->height : clip->width, turns ? clip->width : clip->height};
    for (int y = 0; y < result.height; y++)
        for (int x = 0; x < result.width; x++)
            result.pixels[y][x] = transformed_pixel(clip, transform, x, y);
    return result;
}

void clip_stamp(const SpriteClip *clip, Sprite *sprite, int left, int top)
{
    for (int y = 0; y < clip->height; y++)
        for (int x = 0; x < clip->width; x++)
            if (clip->pixels[y][x] != PIXEL_CLEAR &&
                region_contains(REGION_WHOLE, left + x, top + y))
                sprite_set_pixel(sprite, left + x, top + y, clip->pixels[y][x]);
}

void sprite_clear_region(Sprite *sprite, Region region)
{
    for (int y = region.y; y < region.y + region.height; y++)
        for (int x = region.x; x < region.x + region.width; x++)
            sprite_set_pixel(sprite, x, y, PIXEL_CLEAR);
}

void sprite_transform_square(Sprite *sprite, Region square, Transform transform)
{
    const SpriteClip whole = clip_from_sprite(sprite, square);
    const SpriteClip result = clip_transformed(&whole, transform);
    sprite_clear_region(sprite, square);
    clip_stamp(&result, sprite, square.x, square.y);
}
