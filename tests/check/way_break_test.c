#include "check/fixture.h"
#include "check/words.h"

static void assert_break(const Game *game, Obstacle obstacle, int size, Cell at)
{
    g_autoptr(Spots) spots = spots_of(game);
    const SpotWays *ways = &spots->ways[0];
    g_assert_cmpint(ways->way_break.obstacle, ==, obstacle);
    g_assert_cmpint(ways->way_break.size, ==, size);
    g_assert_cmpmem(&ways->way_break.at, sizeof at, &at, sizeof at);
    const GArray *steps = ways->to_break.steps;
    g_assert_cmpmem(&g_array_index(steps, RouteStep, steps->len - 1).cell, sizeof at, &at,
                    sizeof at);
}

/* Stairs from (20, 30) to a walk five high, with the friend at its far end. */
static Game *walkway_game(void)
{
    Game *game = bare_game((Cell){50, 30, 5});
    for (int x = 20; x <= 50; x++)
        build(game, x, 30, x, 30, (2 << MIN(x - 20, 4)) - 1);
    return game;
}

TEST(way_break, is_far_from_the_spot_when_the_fault_is)
{
    g_autofree Game *game = walkway_game();
    g_autoptr(Spots) whole = spots_of(game);
    g_assert_cmpint(whole->ways[0].reach, ==, REACH_ON_FOOT);
    g_assert_cmpint(whole->ways[0].way_break.obstacle, ==, OBSTACLE_NONE);

    build(game, 30, 30, 32, 30, 0);
    assert_break(game, OBSTACLE_GAP, 3, (Cell){29, 30, 5});
    /* Of two faults, the first. */
    build(game, 23, 30, 23, 30, 7);
    assert_break(game, OBSTACLE_STEP, 2, (Cell){23, 30, 3});
}

TEST(way_break, names_a_roof_that_stops_a_jump)
{
    g_autofree Game *game = walkway_game();
    build(game, 23, 30, 23, 30, 15 | 32);
    assert_break(game, OBSTACLE_LOW_ROOF, 1, (Cell){23, 30, 4});
}

TEST(way_break, names_the_thinnest_wall_of_a_closed_room)
{
    g_autofree Game *game = bare_game((Cell){30, 30, 0});
    build(game, 20, 20, 40, 40, COLUMN_FULL);
    build(game, 23, 23, 38, 37, 0);
    g_autoptr(Spots) spots = spots_of(game);
    g_autofree char *words = way_break_describe(&spots->ways[0].way_break);
    g_assert_cmpstr(
        words, ==,
        "The player gets as far as (41, 30) at height 0, and is stopped by a wall 2 blocks thick");
}

TEST(way_break, names_the_floor_over_a_cellar)
{
    g_autofree Game *game = bare_game((Cell){30, 30, 0});
    build(game, 20, 20, 40, 40, 3);
    build(game, 19, 30, 19, 30, 1);
    build(game, 30, 30, 30, 30, 2);
    assert_break(game, OBSTACLE_FLOOR, 1, (Cell){30, 30, 2});
}

TEST(way_break, is_none_for_a_spot_high_in_the_air)
{
    g_autofree Game *game = bare_game((Cell){30, 30, 6});
    g_autoptr(Spots) spots = spots_of(game);
    g_assert_cmpint(spots->ways[0].reach, ==, REACH_UNREACHABLE);
    g_assert_null(way_break_describe(&spots->ways[0].way_break));
}

TEST(way_break, always_parts_what_is_reached_from_what_is_not)
{
    int broken = 0;
    for (guint32 seed = 1; seed <= 12; seed++) {
        g_autofree Game *game = rough_game(seed);
        g_autoptr(Spots) spots = spots_of(game);
        for (const SpotWays *ways = spots->ways; ways < spots->ways + spots->count; ways++) {
            g_assert_cmpint(!ways->there.steps, ==, ways->way_break.obstacle != OBSTACLE_NONE);
            if (ways->there.steps)
                continue;
            broken++;
            g_assert_true(survey_is_standing_place(spots->ways[0].survey, ways->way_break.at));
            g_assert_true(
                range_has(&spots->ways[0].survey->range, node_of_cell(ways->way_break.at)));
            g_assert_false(
                range_has(&spots->ways[0].survey->range, node_of_cell(ways->way_break.beyond)));
        }
    }
    g_assert_cmpint(broken, >, 20);
}
