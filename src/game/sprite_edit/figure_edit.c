#include "game/sprite_edit/figure_edit.h"

#include "game/sprite_edit/clip.h"

/* A row of the field is a word, since a game over dark ground has all of its frames outlined after
 * each edit. A margin lets one flood go all the way round the sprite. */
enum { FIELD_SIDE = SPRITE_SIDE + 2, WHOLE_ROW = (1 << FIELD_SIDE) - 1 };

static uint32_t widened(uint32_t row)
{
    return row | row << 1 | row >> 1;
}

static void find_outside(const uint32_t ink[FIELD_SIDE], uint32_t outside[FIELD_SIDE])
{
    outside[0] = outside[FIELD_SIDE - 1] = WHOLE_ROW;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int y = 1; y <= SPRITE_SIDE; y++) {
            const uint32_t row =
                (widened(outside[y]) | outside[y - 1] | outside[y + 1]) & ~ink[y] & WHOLE_ROW;
            has_grown |= row != outside[y];
            outside[y] = row;
        }
    }
}

void sprite_auto_mask(Sprite *sprite, MaskStyle style)
{
    uint32_t ink[FIELD_SIDE] = {0}, outside[FIELD_SIDE] = {0};
    for (int y = 0; y < SPRITE_SIDE; y++)
        ink[y + 1] = sprite->rows[y][0].data << 9 | sprite->rows[y][1].data << 1;
    find_outside(ink, outside);
    for (int y = 0; y < SPRITE_SIDE; y++) {
        const uint32_t outline =
            style == MASK_OUTLINE ? widened(ink[y] | ink[y + 1] | ink[y + 2]) : 0;
        const uint32_t clear = outside[y + 1] & ~outline;
        for (int half = 0; half < 2; half++) {
            sprite->rows[y][half].mask &= sprite->rows[y][half].data;
            sprite->rows[y][half].mask |= clear >> (half ? 1 : 9);
        }
    }
}

Sprite sprite_with_outline(const Sprite *sprite)
{
    Sprite masked = *sprite, outlined = *sprite;
    sprite_auto_mask(&masked, MASK_OUTLINE);
    for (int y = 0; y < SPRITE_SIDE; y++)
        for (int half = 0; half < 2; half++)
            outlined.rows[y][half].mask &= masked.rows[y][half].mask;
    return outlined;
}

void frames_auto_mask(Game *game, const FrameSet *frames, MaskStyle style)
{
    for (int frame = 0; frame < OPEN_SPRITE_COUNT; frame++)
        if (frames->has[frame])
            sprite_auto_mask(&game->sprites[frame], style);
}

Sprite sprite_mirrored(const Sprite *sprite)
{
    Sprite mirrored = *sprite;
    sprite_transform(&mirrored, TRANSFORM_FLIP_ACROSS);
    return mirrored;
}

void frame_make_from_mirror(Sprite *sprites, int index)
{
    sprites[index] = sprite_mirrored(&sprites[frame_mirror(index)]);
}

/* The first block counts as facing right. */
static bool faces_right(int frame)
{
    return frame % STRIP_LENGTH < (frame_is_block(frame) ? 1 : STRIP_LENGTH / 2);
}

void frames_mirror_to_twins(Game *game, const FrameSet *frames, int in_hand)
{
    for (int frame = 0; frame < FRAME_TOTAL; frame++) {
        const int twin = frame_mirror(frame);
        if (!frames->has[frame] || twin < 0 ||
            (frames->has[twin] && faces_right(frame) != faces_right(in_hand)))
            continue;
        const Sprite source = game_frame(game, frame), flipped = sprite_mirrored(&source);
        game_set_frame(game, twin, &flipped);
    }
}

void frames_fill_facings(Game *game, const FrameSet *frames, int in_hand)
{
    const FrameSet poses = frame_set_widened(frames, SCOPE_POSE);
    for (int frame = in_hand % STRIP_LENGTH; frame < OPEN_SPRITE_COUNT; frame += STRIP_LENGTH)
        if (poses.has[frame] && frame_mirror(frame) >= 0)
            game->sprites[frame ^ 1] = game->sprites[frame];
    frames_mirror_to_twins(game, &poses, in_hand);
}

void figure_copy_to_other_person(Game *game, int frame)
{
    const FrameSet figure = frame_set_around(frame, SCOPE_FIGURE);
    for (int i = 0; i < OPEN_SPRITE_COUNT; i++)
        if (figure.has[i])
            game->sprites[frame_of_other_person(i)] = game->sprites[i];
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

/* A rescue gets pictures of its own only by a change to them. */
void game_set_frame(Game *game, int frame, const Sprite *sprite)
{
    if (!frame_is_block(frame)) {
        game->sprites[frame] = *sprite;
        return;
    }
    const int rescue = frame_scenery(frame);
    const Scenery before = scenery_as_set(game, rescue);
    Scenery after = before;
    if (frame_is_ground(frame)) {
        ground_picture_take(&after.ground, sprite);
        if (!ground_picture_equal(&after.ground, &before.ground))
            scenery_set_ground(game, rescue, &after.ground);
        return;
    }
    after.blocks[frame % STRIP_LENGTH] = *sprite;
    sprite_hold_to_hexagon(&after.blocks[frame % STRIP_LENGTH]);
    if (rescue == SCENERY_OF_GAME)
        memcpy(game->blocks, after.blocks, sizeof after.blocks);
    else if (memcmp(after.blocks, before.blocks, sizeof after.blocks) != 0)
        rescue_set_blocks(&game->levels.rescues[rescue], after.blocks);
}
