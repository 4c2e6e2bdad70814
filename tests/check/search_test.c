#include "check/fixture.h"
#include "check/maze.h"
#include "check/rooms.h"
#include "check/search.h"
#include "check/yard.h"
#include "game/whole/world.h"
#include "support/games.h"

enum { EFFORT = 1 << 20 };

/* By the rules alone. A win's verdict has its length. */
static Verdict search_spot(const Game *game, const Spots *spots, int index, size_t effort)
{
    World world = world_from_rescue(game, spot_id(&game->levels, index).rescue);
    State start = opening_state(game, &world, index);
    Verdict failure = {0};
    g_autoptr(GArray) keys = search_rescue(&world, &start, spots, index, effort, &failure, NULL);
    if (!keys)
        return failure;
    g_assert_cmpint(keys_rescue_length(&world, &start, keys), ==, keys->len);
    if (!world.thing_count)
        g_assert_cmpint(keys->len, <=, spots_ticks_allowed(&game->levels, index));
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

TEST(search, wins_every_kind_of_rooms)
{
    for (int kind = 0; kind < ROOMS_KIND_COUNT; kind++)
        for (guint32 seed = 1; seed <= (g_test_slow() ? 40 : 1); seed++) {
            g_autofree Game *game = rooms_game(&rooms_kinds[kind], seed);
            if (search_game(game, 8 * EFFORT).kind != VERDICT_PROVED)
                g_test_fail_printf("%s, seed %u", rooms_kinds[kind].name, seed);
        }
}

/* In this one a zombie stands in the first doorway that the player comes to. */
TEST(search, soon_clears_a_doorway_with_a_grenade)
{
    g_autofree Game *game = rooms_game(&rooms_kinds[1], 1983);
    g_assert_cmpint(search_game(game, EFFORT).kind, ==, VERDICT_PROVED);
}

TEST(search, lures_zombies_into_pits)
{
    for (guint32 seed = 0; seed < (g_test_slow() ? 200 : 4); seed++) {
        g_autofree Game *game = yard_game(seed);
        game->levels.energy = 20; /* with less, some cannot be won */
        if (search_game(game, 8 * EFFORT).kind != VERDICT_PROVED)
            g_test_fail_printf("seed %u", seed);
    }
}

TEST(search, finds_the_narrow_way_through_a_crowd)
{
    /* In these, clearing the most zombies at first gets the player eaten. */
    const guint32 seeds[] = {47, 79};
    for (guint i = 0; i < G_N_ELEMENTS(seeds); i++) {
        g_autofree Game *game = yard_game(seeds[i]);
        g_assert_cmpint(search_game(game, 2 * EFFORT).kind, ==, VERDICT_PROVED);
    }
}

TEST(search, gives_up_early_when_every_way_ends_soon)
{
    g_autofree Game *game = yard_game(35);
    g_assert_cmpint(search_game(game, G_MAXSIZE).kind, ==, VERDICT_EATEN);
}

/* Myrmopolis, with a treasure or a key or switch at most of its spots, on roofs and bridges too. */
static Game *starter_with_things(guint32 seed, uint8_t goals)
{
    enum { SPOTS_ON_FOOT = 33, TREASURE_COUNT = 20 };
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Game *game = test_template(TEMPLATE_STARTER);
    Cell cells[SPOTS_ON_FOOT];
    for (int i = 0; i < SPOTS_ON_FOOT; i++) {
        const int other = g_rand_int_range(random, 0, i + 1);
        cells[i] = spot_cell(&game->levels, i);
        const Cell swapped = cells[other];
        cells[other] = cells[i];
        cells[i] = swapped;
    }
    Rescue *rescue = game->levels.rescues;
    *rescue = (Rescue){.goals = goals};
    const Cell *cell = cells;
    if (goals & GOAL_RESCUE)
        rescue->spots[0] = *cell++;
    for (int i = 0; i < TREASURE_COUNT; i++)
        rescue->things[rescue->thing_count++] = (Thing){THING_TREASURE, 0, *cell++};
    /* Each door and flip holds a treasure. */
    for (int i = 0; i < 2 * LINK_COUNT; i++) {
        const Cell shut = rescue->things[i].cell;
        const int number = i / 2 + 1;
        city_set_block(game->cities, shut.x, shut.y, shut.z, i % 2);
        rescue->things[rescue->thing_count++] =
            (Thing){i % 2 ? THING_FLIP : THING_DOOR, number, shut};
        rescue->things[rescue->thing_count++] =
            (Thing){i % 2 ? THING_SWITCH : THING_KEY, number, *cell++};
    }
    game->levels.rescue_count = 1;
    game->levels.time = 3000;
    return game;
}

TEST(search, gathers_treasure_all_over_the_starters_city)
{
    for (guint32 seed = 0; seed < (g_test_slow() ? 40 : 1); seed++) {
        g_autofree Game *game =
            starter_with_things(seed, GOAL_COLLECT | (seed % 2 ? GOAL_RESCUE : GOAL_ESCAPE));
        if (search_game(game, 8 * EFFORT).kind != VERDICT_PROVED)
            g_test_fail_printf("seed %u", seed);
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
