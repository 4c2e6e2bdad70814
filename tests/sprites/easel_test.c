#include "game/sprite_edit/easel.h"
#include "game/sprite_edit/figure_edit.h"
#include "game/sprite_edit/frames.h"
#include "sprites/pictures.h"
#include "support/test.h"

/* Indexed by Pixel. */
static const char letters[] = "o+.#";

/* Rows end with '/'. What they leave out is see-through. */
static Sprite drawn(const char *rows)
{
    Sprite sprite;
    sprite_clear_region(memset(&sprite, 0, sizeof sprite), REGION_WHOLE);
    for (int x = 0, y = 0; *rows; rows++)
        if (*rows == '/')
            x = 0, y++;
        else
            sprite_set_pixel(&sprite, x++, y, strchr(letters, *rows) - letters);
    return sprite;
}

static char *spelled(const Sprite *sprite)
{
    GString *text = g_string_new(NULL);
    for (int y = 0; y < SPRITE_SIDE; y++) {
        for (int x = 0; x < SPRITE_SIDE; x++)
            g_string_append_c(text, letters[sprite_pixel(sprite, x, y)]);
        while (g_str_has_suffix(text->str, "."))
            g_string_truncate(text, text->len - 1);
        g_string_append_c(text, '/');
    }
    while (g_str_has_suffix(text->str, "/"))
        g_string_truncate(text, text->len - 1);
    return g_string_free(text, FALSE);
}

#define assert_shows(sprite, rows)                                                                 \
    do {                                                                                           \
        g_autofree char *spelling = spelled(sprite);                                               \
        g_assert_cmpstr(spelling, ==, rows);                                                       \
    } while (0)

static Easel easel_with(EaselTool tool, const char *rows)
{
    Easel easel = {.tool = tool, .paint = PIXEL_INK};
    const Sprite sprite = drawn(rows);
    easel_load(&easel, &sprite, 1, 0, false);
    return easel;
}

static void drag(Easel *easel, Plane plane, int x, int y, int to_x, int to_y, Holds holds)
{
    easel_press(easel, plane, (GridPoint){x, y}, holds);
    easel_drag_to(easel, (GridPoint){to_x, to_y}, holds);
    easel_release(easel);
}

TEST(easel, a_fast_stroke_is_unbroken_and_leaves_other_pixels_alone)
{
    Easel easel = easel_with(EASEL_PENCIL, "o+.#o+");
    drag(&easel, PLANE_PICTURE, -9, 0, 3, 0, 0);
    assert_shows(easel_sprite(&easel), "####o+");
    drag(&easel, PLANE_PICTURE, 3, 2, 3, 2, HOLD_CONSTRAIN);
    assert_shows(easel_sprite(&easel), "####o+/...#/...#");
    drag(&easel, PLANE_PICTURE, 1, 0, 4, 0, HOLD_ERASE);
    assert_shows(easel_sprite(&easel), "#....+/...#/...#");
}

TEST(easel, a_plane_changes_only_its_own_bit)
{
    Easel easel = easel_with(EASEL_PENCIL, "o+.#/o+.#/o+.#/o+.#");
    drag(&easel, PLANE_MASK, 0, 0, 3, 0, 0);
    drag(&easel, PLANE_MASK, 0, 1, 3, 1, HOLD_ERASE);
    drag(&easel, PLANE_DATA, 0, 2, 3, 2, 0);
    drag(&easel, PLANE_DATA, 0, 3, 3, 3, HOLD_ERASE);
    assert_shows(easel_sprite(&easel), ".#.#/o+o+/++##/oo");
}

TEST(easel, a_shape_follows_the_drag_until_it_is_cancelled)
{
    Easel easel = easel_with(EASEL_RECTANGLE, "/.o");
    easel_press(&easel, PLANE_PICTURE, (GridPoint){0, 0}, 0);
    easel_drag_to(&easel, (GridPoint){9, 9}, 0);
    easel_drag_to(&easel, (GridPoint){3, 2}, 0);
    assert_shows(easel_sprite(&easel), "####/#o.#/####");
    easel_drag_to(&easel, (GridPoint){3, 2}, HOLD_CONSTRAIN);
    assert_shows(easel_sprite(&easel), "####/#o.#/#..#/####");
    easel_cancel(&easel);
    assert_shows(easel_sprite(&easel), "/.o");
    easel.tool = EASEL_ELLIPSE;
    easel.filled = true;
    drag(&easel, PLANE_PICTURE, 0, 0, 3, 3, 0);
    assert_shows(easel_sprite(&easel), ".##/####/####/.##");
}

TEST(easel, fill_sees_both_inks_as_one_and_stays_in_the_selection)
{
    Easel easel = easel_with(EASEL_FILL, "#+#.#/..+");
    easel.paint = PIXEL_PAPER;
    drag(&easel, PLANE_PICTURE, 0, 0, 0, 0, 0);
    assert_shows(easel_sprite(&easel), "ooo.#/..o");
    easel_select(&easel, (Region){3, 0, 2, 2});
    drag(&easel, PLANE_PICTURE, 3, 0, 3, 0, 0);
    assert_shows(easel_sprite(&easel), "oooo#/..ooo");
}

TEST(easel, mirror_drawing_is_symmetrical)
{
    for (EaselTool tool = EASEL_LINE; tool <= EASEL_ELLIPSE; tool++) {
        Easel easel = easel_with(tool, "");
        easel.mirror_across = easel.mirror_down = true;
        drag(&easel, PLANE_PICTURE, 1, 2, 11, 5, 0);
        g_autofree char *before = spelled(easel_sprite(&easel));
        g_assert_nonnull(strchr(before, '#'));
        easel_transform(&easel, TRANSFORM_FLIP_ACROSS);
        assert_shows(easel_sprite(&easel), before);
        easel_transform(&easel, TRANSFORM_FLIP_DOWN);
        assert_shows(easel_sprite(&easel), before);
    }
}

TEST(easel, alt_picks_without_painting)
{
    Easel easel = easel_with(EASEL_PENCIL, "o");
    drag(&easel, PLANE_PICTURE, 0, 0, 0, 0, HOLD_PICK);
    g_assert_cmpint(easel.paint, ==, PIXEL_PAPER);
    assert_shows(easel_sprite(&easel), "o");
}

TEST(easel, a_floating_selection_loses_nothing_until_it_is_put_down)
{
    Easel easel = easel_with(EASEL_SELECT, "#+.oo");
    drag(&easel, PLANE_PICTURE, 0, 0, 1, 0, 0);
    drag(&easel, PLANE_PICTURE, 1, 0, 4, 0, 0);
    assert_shows(easel_sprite(&easel), "...#+");
    drag(&easel, PLANE_PICTURE, 4, 0, 0, 0, 0);
    assert_shows(easel_sprite(&easel), "+..oo");
    easel_move_selection(&easel, 1, 1);
    assert_shows(easel_sprite(&easel), "...oo/#+");
    drag(&easel, PLANE_PICTURE, 1, 1, 0, 2, HOLD_COPY);
    drag(&easel, PLANE_PICTURE, 9, 9, 9, 9, 0);
    g_assert_cmpint(easel.work.selection.width, ==, 0);
    assert_shows(easel_sprite(&easel), "...oo/#+/+");
}

TEST(easel, transforms_work_on_the_selection)
{
    const char *const results[] = {
        [TRANSFORM_FLIP_ACROSS] = "o+##/..o",  [TRANSFORM_FLIP_DOWN] = "o..#/#+o",
        [TRANSFORM_TURN_RIGHT] = "o#.#/.+/.o", [TRANSFORM_TURN_LEFT] = "o..#/+/#o",
        [TRANSFORM_INVERT] = "oo##/#",         [TRANSFORM_SHIFT_LEFT] = "+o##/..o",
        [TRANSFORM_SHIFT_RIGHT] = "o#+#/.o",   [TRANSFORM_SHIFT_UP] = "o..#/#+o",
        [TRANSFORM_SHIFT_DOWN] = "o..#/#+o"};
    for (Transform transform = 0; transform < G_N_ELEMENTS(results); transform++) {
        Easel easel = easel_with(EASEL_SELECT, "#+o#/o");
        easel_select(&easel, (Region){0, 0, 3, 2});
        easel_transform(&easel, transform);
        assert_shows(easel_sprite(&easel), results[transform]);
    }
}

TEST(easel, copy_and_paste_keep_all_four_states)
{
    Easel from = easel_with(EASEL_SELECT, "o+.#"), to = easel_with(EASEL_SELECT, "//####");
    SpriteClip whole, part;
    easel_copy(&from, &whole);
    easel_select(&from, (Region){0, 0, 3, 1});
    easel_copy(&from, &part);
    easel_select(&to, (Region){0, 2, 1, 1});
    easel_paste(&to, &part, 1);
    assert_shows(easel_sprite(&to), "//o+##");
    easel_delete(&to);
    assert_shows(easel_sprite(&to), "//####");
    easel_paste(&to, &whole, 1);
    assert_shows(easel_sprite(&to), "o+.#");
}

static void do_random_step(Easel *easel, const int n[8], const SpriteClip *clip)
{
    easel->tool = n[4] % EASEL_PICKER;
    easel->paint = n[5] % 4;
    easel->dither = n[5] % DITHER_COUNT;
    if (n[6] < 9)
        easel_transform(easel, n[6]);
    else if (n[6] == 9)
        easel_paste(easel, clip, 1);
    else if (n[6] == 10)
        easel_delete(easel);
    else
        drag(easel, n[6] % PLANE_COUNT, n[0] - 4, n[1] - 4, n[2] - 4, n[3] - 4, n[7] % HOLD_PICK);
}

TEST(easel, nothing_takes_a_block_out_of_its_hexagon)
{
    g_autofree Game *game = game_with_random_art(1);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Easel easel = {0};
    easel_load(&easel, &game->blocks[0], 1, 0, true);
    for (int step = 0; step < 2000; step++) {
        int n[8];
        for (int i = 0; i < 8; i++)
            n[i] = g_rand_int_range(random, 0, 24);
        const SpriteClip clip =
            clip_from_sprite(&game->sprites[n[0]], (Region){0, 0, 16, 14 + n[1] % 3});
        do_random_step(&easel, n, &clip);
        for (int y = 0; y < SPRITE_SIDE; y++)
            for (int x = 0; x < SPRITE_SIDE; x++) {
                const Pixel pixel = sprite_pixel(easel_sprite(&easel), x, y);
                g_assert_true(block_hexagon_contains(x, y) ? pixel <= PIXEL_INK_UNMASKED
                                                           : pixel == PIXEL_CLEAR);
            }
    }
}

TEST(figures, auto_mask_fills_what_ink_encloses)
{
    Sprite sprite = drawn("o#..o/#.+/.#");
    sprite_auto_mask(&sprite, MASK_TIGHT);
    assert_shows(&sprite, ".#/#o+/.#");
    sprite_auto_mask(&sprite, MASK_OUTLINE);
    assert_shows(&sprite, "o#oo/#o+o/o#oo/ooo");
}

TEST(figures, a_facing_comes_from_its_mirror_and_a_person_from_the_other)
{
    g_autofree Game *game = game_with_random_art(2), *before = game_with_random_art(2);
    const int girl = sprite_index_of_frame(0x6C), boy = sprite_index_of_frame(0xDC);
    game->sprites[boy + 5] = drawn("#o+");
    const FrameSet one = frame_set_around(boy + 5, SCOPE_FRAME);
    frames_mirror_to_twins(game, &one, boy + 5);
    assert_shows(&game->sprites[boy + 5], "#o+");
    assert_shows(&game->sprites[boy + 6], ".............+o#");
    figure_copy_to_other_person(game, boy + 3);
    g_assert_cmpmem(&game->sprites[girl], 20 * 64, &game->sprites[boy], 20 * 64);
    g_assert_cmpmem(game->sprites, 4 * 64, before->sprites, 4 * 64);
    g_assert_cmpmem(&game->sprites[boy], 4 * 64, &before->sprites[boy], 4 * 64);
}

TEST(figures, frames_are_named_and_animated_as_the_game_shows_them)
{
    const Object girl = {.base = FRAME_GIRL, .pose = 3, .facing = 2};
    const int lying = sprite_index_of_frame(sprite_frame_of_object(&girl, 0));
    g_autofree char *name = frame_describe(lying);
    g_assert_cmpstr(name, ==, "Girl, lying, facing up and left");
    g_assert_cmphex(sprite_frame_of_index(frame_at_tick(lying, 0)), ==, 0x6E);
    g_assert_cmphex(sprite_frame_of_index(frame_at_tick(lying, 1)), ==, 0x72);
    g_assert_cmphex(sprite_frame_of_index(frame_before(sprite_index_of_frame(0xF9))), ==, 0xFD);
    g_assert_cmphex(sprite_frame_of_index(frame_at_tick(sprite_index_of_frame(0xF4), 1)), ==, 0xF7);
    g_assert_cmpint(frame_before(0), ==, -1);
}

TEST(easel, dithers_join_up_and_swap_with_the_paint)
{
    Easel easel = easel_with(EASEL_PENCIL, "");
    easel.dither = DITHER_QUARTER;
    drag(&easel, PLANE_PICTURE, 1, 0, 4, 0, 0);
    drag(&easel, PLANE_PICTURE, 0, 1, 3, 1, 0);
    easel.paint = PIXEL_PAPER;
    drag(&easel, PLANE_PICTURE, 0, 2, 3, 2, 0);
    drag(&easel, PLANE_PICTURE, 2, 1, 3, 1, HOLD_ERASE);
    assert_shows(easel_sprite(&easel), ".o#o#/oo/o#o#");
}

TEST(easel, several_sprites_end_as_each_would_alone)
{
    enum { COUNT = 3 };
    g_autofree Game *game = game_with_random_art(3);
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autofree Easel *together = g_new0(Easel, 1), *alone = g_new0(Easel, COUNT);
    easel_load(together, game->sprites, COUNT, 1, false);
    for (int i = 0; i < COUNT; i++)
        easel_load(&alone[i], &game->sprites[i], 1, 0, false);
    for (int step = 0; step < 2000; step++) {
        int n[8];
        for (int i = 0; i < 8; i++)
            n[i] = g_rand_int_range(random, 0, 24);
        const SpriteClip clip = clip_from_sprite(&game->sprites[n[0]], (Region){0, 0, 9, 5});
        if (step % 20 == 0) {
            easel_load(together, &game->sprites[n[1]], COUNT, 1, false);
            for (int i = 0; i < COUNT; i++)
                easel_load(&alone[i], &game->sprites[n[1] + i], 1, 0, false);
        }
        do_random_step(together, n, &clip);
        for (int i = 0; i < COUNT; i++) {
            do_random_step(&alone[i], n, &clip);
            g_assert_cmpmem(&together->work.pictures[i].sprite, sizeof(Sprite),
                            easel_sprite(&alone[i]), sizeof(Sprite));
        }
    }
}

TEST(figures, mirroring_keeps_the_side_in_hand_and_the_blast)
{
    const FrameSet all = frame_set_around(0, SCOPE_ALL);
    for (int facing = 0; facing < STRIP_LENGTH; facing++) {
        g_autofree Game *game = game_with_random_art(4), *expected = game_with_random_art(4);
        frames_mirror_to_twins(game, &all, 24 + facing);
        for (int frame = 0; frame < SPRITE_COUNT; frame++)
            if (frame_mirror(frame) >= 0 && frame % 4 / 2 != facing / 2)
                frame_make_from_mirror(expected->sprites, frame);
        g_assert_cmpint(game_diff(game, expected), ==, 0);
    }
}
