#include "game/sprite.h"

#include "rules/place.h"
#include <glib.h>

Pixel sprite_pixel(const Sprite *sprite, int x, int y)
{
    const int shift = 7 - x % 8;
    return (sprite->rows[y][x / 8].mask >> shift & 1) << 1 |
           (sprite->rows[y][x / 8].data >> shift & 1);
}

void sprite_set_pixel(Sprite *sprite, int x, int y, Pixel pixel)
{
    const uint8_t bit = 0x80 >> x % 8;
    uint8_t *mask = &sprite->rows[y][x / 8].mask, *data = &sprite->rows[y][x / 8].data;
    *mask = pixel & PIXEL_CLEAR ? *mask | bit : *mask & ~bit;
    *data = pixel & PIXEL_INK_UNMASKED ? *data | bit : *data & ~bit;
}

int sprite_index_of_frame(uint8_t frame)
{
    if (frame >= FRAME_BOY)
        return frame - FRAME_BOY + LOW_SPRITE_COUNT;
    const int index = frame - FRAME_AMMO_BOX;
    return index >= 0 && index < LOW_SPRITE_COUNT ? index : -1;
}

uint8_t sprite_frame_of_index(int index)
{
    return index < LOW_SPRITE_COUNT ? FRAME_AMMO_BOX + index : FRAME_BOY + index - LOW_SPRITE_COUNT;
}

uint8_t sprite_frame_of_object(const Object *object, int view)
{
    return OBJECT_FRAME(object, view);
}

bool block_hexagon_contains(int x, int y)
{
    const int from_side = MIN(x, SPRITE_SIDE - 1 - x), from_end = MIN(y, SPRITE_SIDE - 1 - y);
    return from_side >= 0 && from_end >= 0 && from_side + 2 * from_end >= 7;
}
