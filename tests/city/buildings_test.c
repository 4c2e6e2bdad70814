/* Picking buildings, stretching them, and the markers and the history that go with them. */
#include "game/city_edit/building.h"
#include "game/city_edit/stamps.h"
#include "game/city_edit/stretch.h"
#include "game/whole/history.h"
#include "support/games.h"
#include "support/test.h"

#define assert_same(a, b) g_assert_cmpmem(&(a), sizeof(a), &(b), sizeof(b))

static Clip stamp_at(const char *name, Voxel low)
{
    int index = 0;
    while (!g_str_equal(ready_stamp_name(index), name))
        g_assert_cmpint(++index, <, ready_stamp_count());
    Clip stamp;
    ready_stamp_load(index, &stamp);
    stamp.box = box_move(stamp.box, low);
    return stamp;
}

static void fill(City *city, Box box)
{
    clip_put_tiled(&(Clip){{{0, 0, 0}, {0, 0, CITY_HEIGHT - 1}}, {{{COLUMN_FULL}}}}, city, box, 0);
}

TEST(building, every_stamp_is_found_whole_from_any_block_without_its_floor_or_neighbour)
{
    for (int index = 0; index < ready_stamp_count(); index++) {
        if (g_str_equal(ready_stamp_name(index), "Ruined Wall")) /* is two buildings */
            continue;
        const Voxel size = box_size(stamp_at(ready_stamp_name(index), (Voxel){0}).box);
        const int floor = MIN(1 + index % 2, CITY_HEIGHT - size.z);
        const Clip stamp = stamp_at(ready_stamp_name(index), (Voxel){20, 20, floor}),
                   neighbour = stamp_at("Hut", (Voxel){14, 20, floor});
        City alone = {0};
        clip_put(&stamp, &alone);
        City city = alone;
        clip_put(&neighbour, &city);
        fill(&city, (Box){{10, 10, 0}, {40, 40, floor - 1}});
        for (int i = 0; i < 12 * 12; i += 5) {
            const int x = 20 + i % 12, y = 20 + i / 12;
            const Voxel top = {x, y, column_height(alone.columns[y][x]) - 1};
            City found = {0};
            building_find(&found, &city, top, BUILDING_ANY_BASE);
            if (top.z >= 0)
                assert_same(found, alone);
        }
    }
}

TEST(building, a_terrace_is_a_floor_and_a_thick_wall_is_not)
{
    City city = {0}, found = {0};
    fill(&city, (Box){{0, 0, 0}, {10, 10, 0}});
    fill(&city, (Box){{3, 3, 1}, {7, 7, 3}});
    building_find(&found, &city, (Voxel){5, 5, 3}, BUILDING_ANY_BASE);
    g_assert_cmpint(city_count_blocks(&found), ==, 75);
    building_find(&found, &city, (Voxel){5, 5, 3}, 0);
    assert_same(found, city);

    city = found = (City){0};
    fill(&city, (Box){{0, 0, 0}, {30, 3, 1}});
    fill(&city, (Box){{10, 0, 0}, {13, 3, 4}});
    building_find(&found, &city, (Voxel){11, 1, 4}, BUILDING_ANY_BASE);
    assert_same(found, city);
}

/* Rows of heights, as digits, after stretching the high end. */
static void assert_stretch(const char *before, int cells, const char *after)
{
    for (int along_x = 0; along_x < 2; along_x++) {
        Clip clip = {{{0, 0, 0}, {strlen(before) - 1, 0, CITY_HEIGHT - 1}}};
        for (int x = 0; before[x]; x++)
            clip.blocks.columns[0][x] = column_span(0, before[x] - '1');
        if (!along_x)
            clip_change(&clip, CLIP_TURN_RIGHT);
        const Stretch stretch = stretch_plan(&clip, (Voxel){along_x, !along_x, 0}, cells);
        stretch_apply(&stretch, &clip);
        if (!along_x)
            clip_change(&clip, CLIP_TURN_LEFT);
        char result[CITY_SIDE + 1] = "";
        for (int x = 0; x < box_size(clip.box).x; x++)
            result[x] = '0' + column_height(clip.blocks.columns[0][x]);
        g_assert_cmpstr(result, ==, after);
    }
}

TEST(stretch, repeats_the_pattern_in_the_middle_and_keeps_the_ends)
{
    assert_stretch("3", 2, "333");
    assert_stretch("12321", 2, "1233321");
    assert_stretch("12321", -2, "12321");
    assert_stretch("1233321", -9, "12321");
    assert_stretch("663232366", 4, "6632323232366");
    assert_stretch("663232366", 3, "6632323232366");
    assert_stretch("6632323232366", -5, "6632366");
    assert_stretch("4121412141", 4, "41214121412141");
    assert_stretch("5333133335", 1, "53331333335");
    assert_stretch("00000565000", 1, "000005565000");
    g_autofree char *longest = g_strnfill(CITY_SIDE, '2');
    assert_stretch("22", 500, longest);
}

TEST(stretch, moves_places_with_their_blocks)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    for (int round = 0; round < 400; round++) {
        const int length = g_rand_int_range(random, 1, 20);
        Clip clip = {{{5, 5, 0}, {4 + length, 5, 1}}};
        for (int x = 0; x < length; x++)
            clip.blocks.columns[0][x] = g_rand_int_range(random, 1, 3);
        const Clip before = clip;
        const Voxel side = {round % 2 ? 1 : -1, 0, 0};
        const Stretch stretch = stretch_plan(&clip, side, g_rand_int_range(random, -9, 9));
        stretch_apply(&stretch, &clip);
        g_assert_cmpint(side.x > 0 ? clip.box.low.x : clip.box.high.x, ==,
                        side.x > 0 ? before.box.low.x : before.box.high.x);
        for (int x = 0; x < length; x++) {
            const int moved = stretch_place(&stretch, (Voxel){x, 0, 0}).x;
            g_assert_cmpint(moved, <, length + stretch.growth);
            g_assert_cmpint(clip.blocks.columns[0][moved], ==, before.blocks.columns[0][x]);
        }
    }
}

enum { ON_ROOF = MARKER_START, INDOORS = MARKER_FIRST_HOME, OUTSIDE };

/* A hut on a floor, which is selected. */
static Game *hut_game(Selection *selection)
{
    Game *game = test_template(TEMPLATE_STARTER);
    game->cities[0] = (City){0};
    for (Marker marker = 0; marker < MARKER_COUNT; marker++)
        if (marker_exists(&game->levels, marker))
            marker_set_cell(&game->levels, marker, (Cell){100, 100, 0});
    fill(&game->cities[0], (Box){{0, 0, 0}, {60, 60, 0}});
    const Clip hut = stamp_at("Hut", (Voxel){20, 20, 1});
    clip_put(&hut, &game->cities[0]);
    marker_set_cell(&game->levels, ON_ROOF, (Cell){20, 20, 4});
    marker_set_cell(&game->levels, INDOORS, (Cell){21, 22, 1});
    marker_set_cell(&game->levels, OUTSIDE, (Cell){25, 22, 1});
    selection_pick(selection, &game->cities[0], COLUMN_FULL, (Voxel){22, 22, 3}, BUILDING_ANY_BASE,
                   false);
    return game;
}

#define assert_marker(game, marker, ...)                                                           \
    do {                                                                                           \
        const Cell expected = {__VA_ARGS__}, cell = marker_cell(&(game)->levels, marker);          \
        assert_same(cell, expected);                                                               \
    } while (0)

TEST(markers, go_with_a_building_that_is_moved_turned_flipped_raised_or_stretched)
{
    Selection selection;
    g_autofree Game *game = hut_game(&selection);
    selection_move(&selection, game, (Sight){COLUMN_FULL}, (Voxel){3, 0, 0});
    selection_move(&selection, game, (Sight){COLUMN_FULL}, (Voxel){7, 0, 0});
    assert_marker(game, ON_ROOF, 30, 20, 4);
    assert_marker(game, OUTSIDE, 25, 22, 1); /* it was only passed over */
    g_assert_cmphex(game->cities[0].columns[20][20], ==, 1);
    selection_change(&selection, game, (Sight){COLUMN_FULL}, CLIP_TURN_RIGHT);
    assert_marker(game, ON_ROOF, 34, 20, 4);
    assert_marker(game, INDOORS, 32, 21, 1);
    selection_change(&selection, game, (Sight){COLUMN_FULL}, CLIP_FLIP_Y);
    selection_move(&selection, game, (Sight){COLUMN_FULL}, (Voxel){0, 0, 1});
    assert_marker(game, ON_ROOF, 34, 24, 5);
    assert_marker(game, INDOORS, 32, 23, 1); /* the hut has no floor of its own */
    selection_stretch(&selection, game, (Sight){COLUMN_FULL}, (Voxel){1, 0, 0}, 3);
    assert_marker(game, ON_ROOF, 37, 24, 5);

    /* One that is put in it later goes too, and one that is taken out stays. */
    marker_set_cell(&game->levels, OUTSIDE, (Cell){31, 21, 5});
    marker_set_cell(&game->levels, ON_ROOF, (Cell){9, 9, 1});
    selection_move(&selection, game, (Sight){COLUMN_FULL}, (Voxel){0, 1, 0});
    assert_marker(game, OUTSIDE, 31, 22, 5);
    assert_marker(game, ON_ROOF, 9, 9, 1);
}

TEST(markers, come_back_from_any_trip_and_stay_behind_a_copy)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    Selection selection;
    g_autofree Game *game = hut_game(&selection), *original = g_memdup2(game, sizeof *game);
    const Voxel home = selection.clip.box.low;
    for (int round = 0; round < 50; round++) {
        const Voxel trip = {g_rand_int_range(random, -150, 150),
                            g_rand_int_range(random, -150, 150), g_rand_int_range(random, -6, 7)};
        selection_move(&selection, game, (Sight){COLUMN_FULL}, trip);
        selection_change(&selection, game, (Sight){COLUMN_FULL}, CLIP_TURN_LEFT);
        const Cell cell = marker_cell(&game->levels, ON_ROOF),
                   settled = cell_settle(&game->cities[0], cell);
        assert_same(cell, settled);
        selection_change(&selection, game, (Sight){COLUMN_FULL}, CLIP_TURN_RIGHT);
        selection_move(&selection, game, (Sight){COLUMN_FULL},
                       voxel_subtract(home, selection.clip.box.low));
        g_assert_cmpint(game_diff(game, original), ==, 0);
    }
    const Clip copy = selection.clip;
    selection_paste(&selection, game, (Showing){0}, &copy);
    selection_move(&selection, game, (Sight){COLUMN_FULL}, (Voxel){10, 10, 0});
    g_assert_cmpint(game_diff(game, original), ==, PART_CITY);
}

TEST(markers, a_run_of_moves_is_undone_to_the_first_selection)
{
    g_autofree SelectionChange *change = g_new(SelectionChange, 1);
    g_autofree Game *game = hut_game(&change->after);
    g_autoptr(History) history = history_new(game);
    for (int step = 0; step < 3; step++) {
        change->before = change->after;
        selection_move(&change->after, game, (Sight){COLUMN_FULL}, (Voxel){1, 0, 0});
        history_push(history, game, "Move", "nudge", change);
    }
    g_assert_cmpint(history_undo(history)->clip.box.low.x, ==, 20);
    assert_marker(history_current(history), ON_ROOF, 20, 20, 4);
    g_assert_null(history_undo(history));
    g_assert_cmpint(history_redo(history)->clip.box.low.x, ==, 23);
}
