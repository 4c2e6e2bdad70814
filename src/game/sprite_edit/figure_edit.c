#include "game/sprite_edit/figure_edit.h"

#include "game/geometry/stencil.h"
#include "game/sprite_edit/clip.h"
#include "game/sprite_edit/frames.h"

/* A margin lets one flood go all the way round the sprite. */
enum { FIELD_SIDE = SPRITE_SIDE + 2 };

static bool touches_ink(const uint8_t ink[FIELD_SIDE][FIELD_SIDE], int x, int y)
{
    for (int v = y - 1; v <= y + 1; v++)
        for (int u = x - 1; u <= x + 1; u++)
            if (ink[v][u])
                return true;
    return false;
}

void sprite_auto_mask(Sprite *sprite, MaskStyle style)
{
    uint8_t ink[FIELD_SIDE][FIELD_SIDE] = {0};
    for (int y = 0; y < SPRITE_SIDE; y++)
        for (int x = 0; x < SPRITE_SIDE; x++)
            ink[y + 1][x + 1] = pixel_is_ink(sprite_pixel(sprite, x, y));
    Stencil outside = {FIELD_SIDE, FIELD_SIDE};
    stencil_flood(&outside, (const uint8_t *)ink, (GridPoint){0, 0});

    for (int y = 1; y <= SPRITE_SIDE; y++)
        for (int x = 1; x <= SPRITE_SIDE; x++) {
            const bool solid =
                !outside.cells[y][x] || (style == MASK_OUTLINE && touches_ink(ink, x, y));
            if (!ink[y][x])
                sprite_set_pixel(sprite, x - 1, y - 1, solid ? PIXEL_PAPER : PIXEL_CLEAR);
        }
}

static bool same_figure(int a, int b)
{
    return strip_of_frame(a)->figure == strip_of_frame(b)->figure;
}

void figure_auto_mask(Sprite sprites[SPRITE_COUNT], int index, MaskStyle style)
{
    for (int i = 0; i < SPRITE_COUNT; i++)
        if (same_figure(i, index))
            sprite_auto_mask(&sprites[i], style);
}

void frame_make_from_mirror(Sprite sprites[SPRITE_COUNT], int index)
{
    sprites[index] = sprites[frame_mirror(index)];
    sprite_transform(&sprites[index], TRANSFORM_FLIP_ACROSS);
}

void figure_copy_to_other_person(Sprite sprites[SPRITE_COUNT], int index)
{
    for (int i = 0; i < SPRITE_COUNT; i++)
        if (same_figure(i, index))
            sprites[frame_of_other_person(i)] = sprites[i];
}

bool sprite_has_see_through(const Sprite *sprite)
{
    for (int y = 0; y < SPRITE_SIDE; y++)
        for (int x = 0; x < SPRITE_SIDE; x++)
            if (sprite_pixel(sprite, x, y) == PIXEL_CLEAR)
                return true;
    return false;
}

void sprite_hold_to_hexagon(Sprite *sprite)
{
    for (int y = 0; y < SPRITE_SIDE; y++)
        for (int x = 0; x < SPRITE_SIDE; x++) {
            const Pixel inside =
                pixel_is_ink(sprite_pixel(sprite, x, y)) ? PIXEL_INK_UNMASKED : PIXEL_PAPER;
            sprite_set_pixel(sprite, x, y, block_hexagon_contains(x, y) ? inside : PIXEL_CLEAR);
        }
}
