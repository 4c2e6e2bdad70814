/* The frames that only the open engine has, and the ready-made casts. */
#include "formats/parts/parts.h"
#include "formats/pictures/casts.h"
#include "formats/pictures/png_file.h"
#include "formats/pictures/sprite_files.h"
#include "game/sprite_edit/figure_edit.h"
#include "sprites/pictures.h"
#include "support/games.h"
#include "support/pictures.h"
#include "support/test.h"

static Game *starter_on(EngineKind engine)
{
    Game *game = test_template(TEMPLATE_STARTER);
    game->engine = engine;
    return game;
}

static bool is_same(const Sprite *a, const Sprite *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

TEST(extras, each_thing_and_chaser_has_its_frames_and_their_names)
{
    static const struct {
        Thing thing;
        int index;
        const char *label;
    } cases[] = {{{THING_TREASURE}, 84, "treasure"}, {{THING_KEY, 1}, 88, "key_1"},
                 {{THING_DOOR, 4}, 95, "door_4"},    {{THING_PORTAL, 2}, 101, "portal_2"},
                 {{THING_SIGN, 48}, 105, "sign"},    {{THING_EXIT}, 106, "exit"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_assert_cmpint(sprite_index_of_thing(cases[i].thing), ==, cases[i].index);
        g_autofree char *label = frame_label(cases[i].index);
        g_assert_cmpstr(label, ==, cases[i].label);
        g_assert_cmpint(frame_mirror(cases[i].index), ==, -1);
    }
    for (int number = 1; number <= LINK_COUNT; number++)
        g_assert_cmpint(sprite_index_of_thing((Thing){THING_FLIP, number}), ==, -1);
    g_assert_cmpint(sprite_index_of_chaser(CHASER_ANT), ==, 52);
    g_assert_cmpint(sprite_index_of_chaser(CHASER_ZOMBIE), ==, 76);
    for (int index = 0; index < OPEN_SPRITE_COUNT; index++)
        g_assert_cmpint(sprite_index_of_frame(sprite_frame_of_index(index)), ==, index);
}

TEST(extras, the_defaults_differ_and_have_a_rim_or_fill_a_block)
{
    for (int index = SPRITE_COUNT; index < OPEN_SPRITE_COUNT; index++) {
        const Sprite *sprite = sprite_default(index);
        for (int other = SPRITE_COUNT; other < index; other++)
            g_assert_false(is_same(sprite, sprite_default(other)));
        Sprite rimmed = *sprite;
        sprite_auto_mask(&rimmed, MASK_OUTLINE);
        const bool is_door = strip_of_frame(index)->figure == FRAME_DOOR;
        for (int y = 0; y < SPRITE_SIDE; y++)
            for (int x = 0; x < SPRITE_SIDE; x++) {
                const bool is_solid = sprite_pixel(sprite, x, y) != PIXEL_CLEAR;
                g_assert_true(is_door ? is_solid == block_hexagon_contains(x, y)
                                      : is_solid || sprite_pixel(&rimmed, x, y) == PIXEL_CLEAR);
            }
    }
}

TEST(extras, files_hold_them_once_one_is_changed)
{
    static const char *const names[] = {"a.png", "a.bin"};
    g_autofree Game *plain = starter_on(ENGINE_OPEN), *drawn = starter_on(ENGINE_OPEN);
    drawn->sprites[0] = drawn->sprites[OPEN_SPRITE_COUNT - 1] = drawn->sprites[9];
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        const PartFormat *format = part_format_find("sprites", names[i], NULL);
        g_autoptr(GBytes) short_file = format->export(plain, NULL);
        g_autoptr(GBytes) long_file = format->export(drawn, NULL);
        g_autofree Game *game = starter_on(ENGINE_OPEN), *original = starter_on(ENGINE_ORIGINAL);
        g_assert_true(format->import(game, long_file, NULL));
        g_assert_cmphex(game_diff(game, drawn), ==, 0);

        g_assert_true(format->import(game, short_file, NULL));
        g_assert_true(is_same(&game->sprites[0], &plain->sprites[0]));
        g_assert_true(is_same(&game->sprites[OPEN_SPRITE_COUNT - 1], &plain->sprites[9]));

        g_assert_true(format->import(original, long_file, NULL));
        g_assert_true(is_same(&original->sprites[0], &drawn->sprites[0]));
        g_assert_true(is_same(&original->sprites[OPEN_SPRITE_COUNT - 1],
                              sprite_default(OPEN_SPRITE_COUNT - 1)));
    }
}

TEST(extras, a_whole_sheet_may_be_any_grid)
{
    g_autofree Game *drawn = starter_on(ENGINE_OPEN);
    cast_apply(CAST_KNIGHTS, drawn);
    g_autoptr(GBytes) file = sprites_export_png(drawn, NULL);
    g_autoptr(Picture) sheet = test_read_picture(file, NULL);
    g_assert_true(sheet->width == 64 && sheet->height == 432);
    static const int widths[] = {1, 4, 8, 10, 27, OPEN_SPRITE_COUNT};
    for (size_t i = 0; i < G_N_ELEMENTS(widths); i++) {
        g_autoptr(Picture) grid = grid_of_frames(drawn->sprites, OPEN_SPRITE_COUNT, widths[i]);
        g_autoptr(GBytes) png = png_file_encode(grid);
        g_autofree Game *game = starter_on(ENGINE_OPEN);
        g_assert_true(sprites_import_png(game, png, NULL));
        g_assert_cmphex(game_diff(game, drawn), ==, 0);
    }
}

TEST(extras, a_strip_goes_to_them_only_on_the_open_engine)
{
    g_autofree Game *game = starter_on(ENGINE_OPEN), *original = starter_on(ENGINE_ORIGINAL);
    g_autoptr(GBytes) ant = frames_as_png(game, 52, SCOPE_FIGURE);
    g_assert_true(sprites_import_png_from(game, ant, 76, NULL));
    g_assert_cmpmem(game->sprites + 76, sizeof(Sprite[8]), game->sprites + 52, sizeof(Sprite[8]));
    g_assert_false(sprites_import_png_from(game, ant, 56, NULL));
    g_assert_false(sprites_import_png_from(original, ant, 76, NULL));
}

TEST(casts, each_replaces_the_people_and_chasers_alone)
{
    g_autofree Game *plain = starter_on(ENGINE_OPEN);
    for (Cast cast = CAST_EXPLORERS + 1; cast < CAST_COUNT; cast++) {
        g_autofree Game *game = starter_on(ENGINE_OPEN), *original = starter_on(ENGINE_ORIGINAL);
        cast_apply(cast, game);
        cast_apply(cast, original);
        for (int i = 0; i < OPEN_SPRITE_COUNT; i++) {
            const FrameBase figure = strip_of_frame(i)->figure;
            const bool changes = figure_length(i) > STRIP_LENGTH &&
                                 (cast != CAST_SURVIVORS || figure != FRAME_ZOMBIE);
            g_assert_cmpint(!is_same(&game->sprites[i], &plain->sprites[i]), ==, changes);
            g_assert_true(
                is_same(&original->sprites[i], &(frame_is_extra(i) ? plain : game)->sprites[i]));
        }
        cast_apply(CAST_EXPLORERS, game);
        g_assert_cmphex(game_diff(game, plain), ==, 0);
    }
}
