#include "check/fixture.h"
#include "check/maze.h"
#include "check/search.h"

enum { EFFORT = 1 << 20 };

/* By the rules alone. A win's verdict has its length. */
static Verdict search_spot(const Game *game, const Spots *spots, int index, size_t effort)
{
    World world = world_from_game(game);
    State start = opening_state(game, &world, index);
    Verdict failure = {0};
    g_autoptr(GArray) keys = search_rescue(&world, &start, spots, index, effort, &failure, NULL);
    if (!keys)
        return failure;
    g_assert_cmpint(keys_rescue_length(&world, &start, keys), ==, keys->len);
    g_assert_cmpint(keys->len, <=, ticks_allowed(&game->levels));
    return (Verdict){VERDICT_PROVED, keys->len};
}

static Verdict search_game(const Game *game, size_t effort)
{
    g_autoptr(Spots) spots = spots_of(game);
    return search_spot(game, spots, 0, effort);
}

TEST(search, wins_every_kind_of_maze)
{
    for (int kind = 0; kind < MAZE_KIND_COUNT; kind++)
        for (guint32 seed = 500; seed < (g_test_slow() ? 520 : 501); seed++) {
            g_autofree Game *game = maze_game(&maze_kinds[kind], seed);
            g_autoptr(Spots) spots = spots_of(game);
            for (int index = 0; index < spots->count; index += g_test_slow() ? 1 : 7)
                if (search_spot(game, spots, index, 8 * EFFORT).kind != VERDICT_PROVED)
                    g_test_fail_printf("%s, seed %u, spot %d", maze_kinds[kind].name, seed, index);
        }
}

TEST(search, fetches_a_friend_who_is_found_through_a_wall)
{
    g_autofree Game *game = bare_game((Cell){60, 124, 0});
    build(game, 0, 0, CITY_SIDE - 1, CITY_SIDE - 1, COLUMN_FULL);
    build(game, 62, 20, 62, 127, 0);
    build(game, 60, 20, 62, 20, 0);
    build(game, 60, 20, 60, 124, 0);
    /* The friend cannot be drawn along from the other corridor, as this one bends away. */
    build(game, 60, 110, 60, 120, COLUMN_FULL);
    build(game, 50, 109, 60, 121, 0);
    build(game, 51, 110, 60, 120, COLUMN_FULL);
    Verdict verdict = search_game(game, 1 << 15);
    g_assert_cmpint(verdict.kind, ==, VERDICT_PROVED);
}

TEST(search, lets_the_friend_fall_badly_if_need_be)
{
    /* In these the friend can only be drawn off a height, the wrong way. */
    const struct {
        guint32 seed;
        int index;
    } cases[] = {{110, 2}, {112, 6}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree Game *game = rough_game(cases[i].seed);
        g_autoptr(Spots) spots = spots_of(game);
        g_assert_cmpint(search_spot(game, spots, cases[i].index, EFFORT).kind, ==, VERDICT_PROVED);
    }
}

TEST(search, hurries_when_time_is_short)
{
    g_autofree Game *game = bare_game((Cell){60, 70, 1});
    build(game, 60, 70, 60, 70, 1);
    build(game, 40, 100, 80, 100, 7);
    g_autoptr(Spots) leisurely = spots_of(game);
    game->levels.time = spot_round_trip(&leisurely->ways[0]) * 110 / 100 / TICKS_PER_TIME_UNIT;
    g_assert_cmpint(search_game(game, EFFORT).kind, ==, VERDICT_PROVED);
}

TEST(search, hurries_over_hills_and_tells_how_much_time_is_needed)
{
    g_autofree Game *game =
        maze_game(&(MazeKind){.corridor = 1, .wall = 5, .forks = 60, .hilly = true}, 7);
    game->levels.rescue_count = 1;
    int leisurely = search_game(game, EFFORT).tick;
    game->levels.time = leisurely * 90 / 100 / TICKS_PER_TIME_UNIT;
    g_assert_cmpint(search_game(game, EFFORT).kind, ==, VERDICT_PROVED);

    game->levels.time = 10;
    Verdict late = search_game(game, EFFORT / 8);
    g_assert_cmpint(late.kind, ==, VERDICT_LATE);
    game->levels.time = late.tick / TICKS_PER_TIME_UNIT + 2;
    g_assert_cmpint(search_game(game, EFFORT).kind, ==, VERDICT_PROVED);
}

TEST(search, knows_at_once_when_the_start_is_fatal)
{
    g_autofree Game *game = bare_game((Cell){60, 110, 0});
    game->levels.start = game->levels.ant_homes[0];
    game->levels.energy = 1;
    Verdict verdict = search_game(game, G_MAXSIZE);
    g_assert_cmpint(verdict.kind, ==, VERDICT_CORNERED);
    g_assert_cmpint(verdict.tick, <=, 2);
    game->levels.energy = 20;
    g_assert_cmpint(search_game(game, EFFORT).kind, ==, VERDICT_PROVED);
}

TEST(search, tells_where_the_friend_is_left)
{
    g_autofree Game *game = tunnel_game(20);
    Verdict verdict = search_game(game, EFFORT / 16);
    g_assert_cmpint(verdict.kind, ==, VERDICT_LEFT_BEHIND);
    g_assert_cmpint(verdict.cell.x, ==, 64);
    g_assert_cmpint(verdict.cell.z, ==, 4);
}

TEST(search, tells_where_an_ant_is_wanted)
{
    g_autofree Game *game = bare_game((Cell){10, 10, 2});
    build(game, 10, 10, 10, 10, 3);
    Verdict verdict = search_game(game, 100);
    g_assert_cmpint(verdict.kind, ==, VERDICT_NO_ANT);
    g_assert_cmpint(cell_distance(verdict.cell, (Cell){10, 10, 0}), <, FINDING_DISTANCE + 1);
}

TEST(search, tells_when_more_energy_would_win)
{
    /* Being in a block counts as a bite, and this one cannot be dodged. */
    g_autofree Game *game = bare_game((Cell){60, 110, 0});
    build(game, 60, 110, 60, 110, 1);
    game->levels.energy = 1;
    g_assert_cmpint(search_game(game, EFFORT / 8).kind, ==, VERDICT_EATEN);
}
