#include "game/sprite.h"

#include "cast_resources.h"
#include "config.h"
#include "game/attempt.h"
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
    if (frame < OPEN_SPRITE_COUNT - SPRITE_COUNT)
        return SPRITE_COUNT + frame;
    const int index = frame - FRAME_AMMO_BOX;
    return index >= 0 && index < LOW_SPRITE_COUNT ? index : -1;
}

uint8_t sprite_frame_of_index(int index)
{
    if (index >= SPRITE_COUNT)
        return index - SPRITE_COUNT;
    return index < LOW_SPRITE_COUNT ? FRAME_AMMO_BOX + index : FRAME_BOY + index - LOW_SPRITE_COUNT;
}

int sprite_index_of_thing(Thing thing)
{
    /* A sign's code says which message it plays. */
    return sprite_index_of_frame(thing.kind == THING_SIGN ? FRAME_SIGN
                                                          : level_thing_from(thing).code);
}

int sprite_index_of_chaser(ChaserKind kind)
{
    return sprite_index_of_frame(level_chaser_from((Chaser){.kind = kind}).base);
}

const Sprite *sprite_default(int index)
{
    /* The bytes are in the program itself, so they outlive this reference. */
    g_autoptr(GBytes) file =
        g_resource_lookup_data(cast_get_resource(), APP_RESOURCES "/casts/defaults.bin", 0, NULL);
    return g_bytes_get_region(file, sizeof(Sprite), (index - SPRITE_COUNT) * sizeof(Sprite), 1);
}

void sprites_set_defaults(Sprite sprites[OPEN_SPRITE_COUNT])
{
    for (int index = SPRITE_COUNT; index < OPEN_SPRITE_COUNT; index++)
        sprites[index] = *sprite_default(index);
}

uint8_t sprite_frame_of_object(const Object *object, int view)
{
    enum { FIRST_POSE_THAT_IS_A_FRAME = 128 };
    if (object->pose >= FIRST_POSE_THAT_IS_A_FRAME)
        return object->pose;
    return object->base + FACING_COUNT * object->pose + ((object->facing + view) & 3);
}

bool block_hexagon_contains(int x, int y)
{
    const int from_side = MIN(x, SPRITE_SIDE - 1 - x), from_end = MIN(y, SPRITE_SIDE - 1 - y);
    return from_side >= 0 && from_end >= 0 && from_side + 2 * from_end >= 7;
}
