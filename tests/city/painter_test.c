#include "painting.h"
#include "support/pictures.h"
#include "support/test.h"

TEST(painter, a_higher_block_on_the_same_place_hides_the_lower)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autofree Game *game = painting_game(random, 0);
    Scene scene = {.city = &game->cities[0], .view = 1, .look = LOOK_COLOUR};
    for (scene.view = 0; scene.view < VIEW_COUNT; scene.view++) {
        const Voxel step = projection_step(scene.view, -1, 1), far = {10, 10, 0};
        const Voxel near = {far.x + step.x, far.y + step.y, 1};
        game->cities[0] = (City){0};
        city_set_block(&game->cities[0], near.x, near.y, near.z, true);
        g_autoptr(Picture) alone = scene_picture(&scene, scene_tight_area(&scene), ZOOM_ACTUAL);
        city_set_block(&game->cities[0], far.x, far.y, far.z, true);
        g_autoptr(Picture) both = scene_picture(&scene, scene_tight_area(&scene), ZOOM_ACTUAL);
        g_assert_cmpint(both->width, ==, SPRITE_SIDE);
        assert_same_picture(alone, both);
    }
}

TEST(painter, any_part_at_any_zoom_is_a_piece_of_the_whole)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autofree Game *game = painting_game(random, 0.1);
    const Figure figures[] = {{{3, 3, 2}, &game->sprites[0]}, {{-2, 5, 0}, &game->sprites[1]}};
    const Zoom zooms[] = {{1, 1}, {3, 1}, {1, 2}, {1, 3}};
    for (int round = 0; round < 40; round++) {
        const Scene scene = {.city = &game->cities[0],
                             .blocks = game->blocks,
                             .view = round % 5,
                             .look = round / 20,
                             .backdrop = BACKDROP_LIGHT,
                             .grid = true,
                             .upper = round % 3,
                             .ceiling = 2,
                             .figures = figures,
                             .figure_count = 2};
        const Zoom zoom = zooms[round % 4];
        g_autoptr(Picture) whole = picture_new(200, 200);
        g_autoptr(Picture) part = picture_new(37, 23);
        const int x = g_rand_int_range(random, 40, 140), y = g_rand_int_range(random, 40, 140);
        scene_paint(&scene, zoom, -100, -100, whole);
        scene_paint(&scene, zoom, x - 100, y - 100, part);
        for (int row = 0; row < part->height; row++)
            g_assert_cmpmem(picture_row(part, row), part->width * sizeof(Colour),
                            picture_row(whole, y + row) + x, part->width * sizeof(Colour));
    }
}

TEST(painter, shrinking_keeps_flat_colours)
{
    static const City empty;
    const Scene scene = {.city = &empty, .look = LOOK_COLOUR};
    for (int shrink = 2; shrink <= 16; shrink++) {
        g_autoptr(Picture) picture = scene_picture(&scene, (Area){0, 0, 1, 1}, (Zoom){1, shrink});
        g_assert_cmphex(picture->pixels[0], ==, COLOUR_PAPER);
    }
}

TEST(painter, hidden_layers_look_like_no_layers)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    g_autofree Game *game = painting_game(random, 0.3);
    City cut = game->cities[0];
    for (int i = 0; i < CITY_SIDE * CITY_SIDE; i++)
        cut.columns[i / CITY_SIDE][i % CITY_SIDE] &= 7;
    for (int view = 0; view <= VIEW_TOP; view++) {
        const Scene hidden = {&game->cities[0], game->blocks, view, .upper = UPPER_HIDDEN,
                              .ceiling = 2};
        const Scene plain = {&cut, game->blocks, view};
        const Area area = area_grow(projection_stamp(view, (Voxel){64, 64, 0}), 100);
        g_autoptr(Picture) a = scene_picture(&hidden, area, ZOOM_ACTUAL);
        g_autoptr(Picture) b = scene_picture(&plain, area, ZOOM_ACTUAL);
        assert_same_picture(a, b);
    }
}

TEST(painter, picks_the_block_that_was_painted)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    g_autofree Game *game = painting_game(random, 0.15);
    for (int round = 0; round < 400; round++) {
        Scene scene = {.city = &game->cities[0], .view = round % 5, .look = LOOK_COLOUR};
        Area pixel = projection_stamp(scene.view, (Voxel){64, 64, 0});
        pixel = (Area){pixel.x + g_rand_int_range(random, -99, 99),
                       pixel.y + g_rand_int_range(random, -99, 99), 1, 1};
        const Hit hit = scene_pick(&scene, pixel.x, pixel.y);
        const Voxel front = voxel_add(hit.voxel, hit.normal);
        g_assert_false(city_has_block(&game->cities[0], front.x, front.y, front.z));

        City marked = {0};
        city_set_block(&marked, hit.voxel.x, hit.voxel.y, hit.voxel.z, true);
        g_autoptr(Picture) plain = scene_picture(&scene, pixel, ZOOM_ACTUAL);
        scene.marked = &marked;
        g_autoptr(Picture) tinted = scene_picture(&scene, pixel, ZOOM_ACTUAL);
        g_assert_cmpint(plain->pixels[0] != tinted->pixels[0], ==, hit.voxel.z >= 0);
    }
}

TEST(painter, locating_undoes_projecting)
{
    for (int view = 0; view <= VIEW_TOP; view++) {
        const Point back = projection_locate(view, projection_point(view, 12.25, -3.5, 4), 4);
        g_assert_cmpfloat(back.x, ==, 12.25);
        g_assert_cmpfloat(back.y, ==, -3.5);
    }
}
