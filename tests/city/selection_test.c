#include "game/city_edit/selection.h"
#include "support/test.h"

static City random_city(guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    City city;
    test_random_city(&city, random, 0.4);
    return city;
}

TEST(selection, blocks_come_back_whole_from_over_any_edge)
{
    const City original = random_city(1);
    const Voxel trips[] = {{-9, 0, 0}, {120, 0, 0}, {0, -9, 0}, {0, 120, 0}, {3, 3, 4}, {0, 0, -4}};
    for (size_t i = 0; i < G_N_ELEMENTS(trips); i++) {
        Game game = {.cities[0] = original};
        Selection selection;
        selection_set(&selection, (Box){{2, 2, 1}, {12, 12, 4}});
        selection_move(&selection, &game, (Sight){COLUMN_FULL}, trips[i]);
        g_assert_cmpint(city_count_blocks(&game.cities[0]), <, city_count_blocks(&original));
        selection_follow(&selection, &game.cities[0]);
        selection_move(&selection, &game, (Sight){COLUMN_FULL},
                       voxel_subtract((Voxel){0}, trips[i]));
        g_assert_cmpmem(&game.cities[0], sizeof(City), &original, sizeof(City));
    }
}

TEST(selection, putting_down_cuts_and_nothing_wraps)
{
    Game game = {.cities[0] = {.columns[0] = {1, 2, 3}}};
    Selection selection;
    selection_set(&selection, (Box){{0, 0, 0}, {2, 0, 5}});
    selection_move(&selection, &game, (Sight){COLUMN_FULL}, (Voxel){-2, 0, 0});
    selection_put_down(&selection);
    selection_move(&selection, &game, (Sight){COLUMN_FULL}, (Voxel){2, 0, 0});
    const City expected = {.columns[0] = {0, 0, 3}};
    g_assert_cmpmem(&game.cities[0], sizeof(City), &expected, sizeof(City));
}

TEST(selection, hidden_layers_are_neither_copied_nor_cut)
{
    City city = {.columns[1] = {63, 63, 63}};
    Selection selection;
    selection_set(&selection, (Box){{1, 0, 1}, {1, 9, 5}});
    Clip clip;
    selection_copy(&selection, &city, 7, &clip);
    selection_delete(&selection, &city, 7);
    g_assert_cmpint(city_count_blocks(&clip.blocks), ==, 2);
    g_assert_cmphex(city.columns[1][1], ==, 0x39);
    g_assert_cmpint(city_count_blocks(&city), ==, 16);
}

TEST(selection, hidden_layers_are_spared_while_floating)
{
    Game game = {.cities[0] = {.columns[1] = {15}}};
    Selection selection;
    selection_set(&selection, BOX_CITY);
    selection_move(&selection, &game, (Sight){COLUMN_FULL}, (Voxel){1, 0, 1});
    Clip clip;
    selection_copy(&selection, &game.cities[0], 7, &clip);
    selection_delete(&selection, &game.cities[0], 7);
    g_assert_cmphex(clip.blocks.columns[1][0], ==, 0x03);
    g_assert_cmphex(game.cities[0].columns[1][1], ==, 0x18);
}

TEST(selection, turns_and_flips)
{
    Clip clip = {{{10, 10, 0}, {13, 10, 5}}, {.columns[0] = {1, 2, 3, 4}}};
    const Clip original = clip;
    clip_change(&clip, CLIP_TURN_RIGHT);
    g_assert_cmpint(clip.blocks.columns[3][0], ==, 4); /* what pointed along x points along y */
    clip_change(&clip, CLIP_TURN_RIGHT);
    clip_change(&clip, CLIP_FLIP_X);
    g_assert_cmpmem(&clip, sizeof clip, &original, sizeof clip);
    clip_change(&clip, CLIP_TURN_LEFT);
    clip_change(&clip, CLIP_FLIP_Y);
    clip_change(&clip, CLIP_TURN_LEFT);
    g_assert_cmpmem(&clip, sizeof clip, &original, sizeof clip);
}

TEST(selection, a_tiled_paste_fills_exactly_the_box)
{
    const Clip clip = {{{50, 50, 2}, {51, 50, 3}}, {.columns[0] = {1, 3}}};
    City city = {0};
    Selection selection;
    selection_set(&selection, (Box){{1, 0, 0}, {3, 1, 5}});
    selection_paste_tiled(&selection, &city, COLUMN_FULL, &clip);
    const City expected = {{{0, 1, 3, 1}, {0, 1, 3, 1}}};
    g_assert_cmpmem(&city, sizeof city, &expected, sizeof city);
}

TEST(selection, an_undo_drops_what_floats)
{
    const City original = random_city(2);
    Game game = {.cities[0] = original};
    Selection selection;
    selection_set(&selection, (Box){{2, 2, 0}, {12, 12, 5}});
    selection_move(&selection, &game, (Sight){COLUMN_FULL}, (Voxel){5, 0, 0});
    selection_follow(&selection, &original);
    g_assert_true(selection_is_empty(&selection));
}

TEST(selection, text_keeps_the_blocks_the_place_and_any_name)
{
    const City city = random_city(3);
    Clip clip, read;
    clip_copy(&clip, &city, (Box){{3, 4, 1}, {127, 90, 4}});
    g_autofree char *text = clip_to_text(&clip, " <a&b>\n/ñ%s");
    g_autofree char *name = NULL;
    g_assert_true(clip_from_text(&read, text, &name, NULL));
    g_assert_cmpstr(name, ==, " <a&b>\n/ñ%s");
    g_assert_cmpmem(&read, sizeof read, &clip, sizeof clip);

    text[strlen(text) / 2] = 0;
    g_assert_false(clip_from_text(&read, text, NULL, NULL));
    g_assert_false(clip_from_text(&read, "hello", NULL, NULL));
}
