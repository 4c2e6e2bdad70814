#include "check/chase.h"
#include "check/chaser_reach.h"
#include "check/fixture.h"
#include "check/maze.h"
#include "check/outer_bound.h"
#include "check/overlay.h"
#include "check/search.h"
#include "check/words.h"
#include "game/whole/world.h"

static Reach reach_of(const Game *game)
{
    g_autoptr(Spots) spots = spots_of(game);
    return spots->ways[0].reach;
}

/* A jump is at height 1, a jump from an ant at 2, and one from two ants at 3. */
TEST(reach, by_the_height_of_a_lone_tower)
{
    static const Reach expected[] = {REACH_ON_FOOT,    REACH_ON_FOOT,     REACH_WITH_ANT,
                                     REACH_DOUBTFUL,   REACH_UNREACHABLE, REACH_UNREACHABLE,
                                     REACH_UNREACHABLE};
    for (int height = 0; height <= CITY_HEIGHT; height++) {
        g_autofree Game *game = bare_game((Cell){60, 100, height});
        build(game, 60, 100, 60, 100, (1 << height) - 1);
        g_assert_cmpint(reach_of(game), ==, expected[height]);
    }
}

TEST(reach, the_friend_is_found_through_three_cells_of_wall_but_not_four)
{
    for (int wall = 2; wall <= 3; wall++) {
        g_autofree Game *game = bare_game((Cell){30, 30, 0});
        build(game, 30 - wall, 30 - wall, 30 + wall, 30 + wall, COLUMN_FULL);
        build(game, 30, 30, 30, 30, 0);
        g_autoptr(Spots) spots = spots_of(game);
        g_assert_cmpint(spots->ways[0].reach, ==, wall == 2 ? REACH_ON_FOOT : REACH_UNREACHABLE);
        g_assert_null(spots->ways[0].back.steps);
    }
}

TEST(reach, the_friend_is_found_in_falling_past)
{
    g_autofree Game *game = bare_game((Cell){30, 30, 4});
    build(game, 30, 30, 30, 30, 15);
    game->levels.start = (Cell){34, 30, 6};
    g_assert_cmpint(reach_of(game), ==, REACH_ON_FOOT);
    game->levels.start.x++;
    g_assert_cmpint(reach_of(game), ==, REACH_UNREACHABLE);
}

TEST(reach, an_ant_that_lives_in_a_wall_opens_it)
{
    g_autofree Game *game = bare_game((Cell){30, 30, 0});
    build(game, 20, 20, 40, 40, COLUMN_FULL);
    build(game, 21, 21, 39, 39, 0);
    g_assert_cmpint(reach_of(game), ==, REACH_UNREACHABLE);
    game->levels.ant_homes[2] = (Cell){20, 30, 0};
    g_assert_cmpint(reach_of(game), ==, REACH_DOUBTFUL);
}

TEST(reach, a_way_back_that_needs_an_ant_is_not_on_foot)
{
    g_autofree Game *game = moat_game();
    g_autoptr(Spots) spots = spots_of(game);
    g_assert_cmpint(spots->ways[0].reach, ==, REACH_WITH_ANT);
    g_assert_false(spots->ways[0].there.by_ant);
    g_autofree char *words = spot_describe_reach(spots, 0);
    g_assert_cmpstr(words, ==, "Rescue 1, spot 1: back only with an ant as a step");
    build(game, 70, 100, 70, 100, 1);
    g_assert_cmpint(reach_of(game), ==, REACH_ON_FOOT);
}

TEST(reach, a_way_on_foot_takes_no_short_cut_by_ant)
{
    g_autofree Game *game =
        maze_game(&(MazeKind){.corridor = 1, .wall = 2, .ants_inside = true}, 1);
    g_autoptr(Spots) spots = spots_of(game);
    for (int index = 0; index < spots->count; index++) {
        g_assert_cmpint(spots->ways[index].reach, ==, REACH_ON_FOOT);
        g_assert_nonnull(spots->ways[index].back.steps);
        g_assert_false(spots->ways[index].back.by_ant);
    }
}

TEST(reach, ants_that_never_move_are_no_steps)
{
    g_autofree Game *game = moat_game();
    game->levels.ant_period = 1;
    g_autoptr(Spots) spots = spots_of(game);
    g_assert_null(spots->ways[0].back.steps);
}

TEST(reach, an_ant_can_leave_its_home_if_it_does)
{
    int shut = 0;
    for (guint32 seed = 0; seed < 60; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autofree Game *game = bare_game((Cell){60, 100, 0});
        Cell home = game->levels.ant_homes[0] = (Cell){20, 20, seed % CITY_HEIGHT};
        build(game, 19, 19, 21, 21, g_rand_int(random) & COLUMN_FULL);
        /* With a floor, since a fall gives one step, in whichever way the ant happens to face. */
        build(game, 20, 20, 20, 20, (g_rand_int(random) | (1 << home.z) >> 1) & COLUMN_FULL);
        World world = world_from_rescue(game, 0);
        State state = opening_state(game, &world, 0);
        bool left = false;
        for (int tick = 0; tick < 100 && !left; tick++) {
            simulation_tick(&state, &world, 0);
            left = cell_distance(object_cell(&state.objects[OBJECT_FIRST_ANT]), home) > 0;
        }
        g_autoptr(Survey) survey = survey_new_for(game, 0);
        g_assert_cmpint(
            chaser_can_leave(&survey->scenario, &survey->blocks, chaser_new(CHASER_ANT, home)), ==,
            left);
        shut += !left;
    }
    g_assert_true(shut > 10 && shut < 50);
}

TEST(reach, the_roof_jump_counts)
{
    g_autofree Game *game = bare_game((Cell){30, 30, 7});
    for (int step = 0; step < CITY_HEIGHT; step++)
        build(game, 25 + step, 30, 25 + step, 30, (2 << step) - 1);
    g_assert_cmpint(reach_of(game), ==, REACH_UNREACHABLE);
    game->levels.tweaks = TWEAK_ROOF_JUMP;
    g_assert_cmpint(reach_of(game), ==, REACH_ON_FOOT);
}

TEST(reach, the_overlay_knows_gaps_pits_and_drops)
{
    g_autofree Game *game = bare_game((Cell){60, 100, 0});
    for (int step = 0; step < 4; step++)
        build(game, 20 + step, 30, 20 + step, 30, (2 << step) - 1);
    build(game, 25, 30, 25, 30, 15); /* past a gap of one */
    build(game, 28, 30, 28, 30, 15); /* past a gap of two */
    build(game, 21, 31, 27, 37, 7);
    build(game, 23, 33, 25, 35, 0); /* a pit */
    build(game, 80, 80, 80, 80, 3);
    g_autoptr(Survey) survey = survey_new_for(game, 0);
    g_assert_cmphex(survey->columns[30][25].on_foot, ==, 1 << 4);
    g_assert_cmphex(survey->columns[80][80].with_ant, ==, 1 << 2);
    g_assert_cmphex(survey->columns[34][24].no_way_back, ==, 1);
    g_assert_cmphex(survey->columns[34][24].ants, ==, 0);
    g_assert_cmphex(survey->columns[50][50].ants, ==, 1);
    g_assert_cmphex(survey->columns[50][50].no_way_back, ==, 0);
    g_assert_cmphex(survey->columns[30][23].bad_falls[FACING_Y_DOWN], ==, 1 << 4);
    g_assert_cmphex(survey->columns[30][23].bad_falls[FACING_Y_UP], ==, 0);
    g_assert_cmphex(survey->columns[30][22].bad_falls[FACING_Y_DOWN], ==, 0);
    build(game, 21, 31, 27, 37, 0);
    g_autoptr(Survey) without_terrace = survey_new_for(game, 0);
    g_assert_cmphex(without_terrace->columns[30][28].on_foot, ==, 0);
}

TEST(reach, routes_are_shortest_even_round_the_world)
{
    g_autofree Game *game = bare_game((Cell){60, 10, 0});
    g_autoptr(Spots) straight = spots_of(game);
    g_assert_cmpint(spot_round_trip(&straight->ways[0]), ==, 132 + 1);
    game->levels.start = (Cell){60, 230, 0};
    g_autoptr(Spots) wrapped = spots_of(game);
    g_assert_cmpint(wrapped->ways[0].there.ticks, ==, 26 + 10 - 3);
    g_assert_cmpint(wrapped->ways[0].back.ticks, ==, 11);
}

TEST(reach, ranges_and_fields_agree)
{
    for (guint32 seed = 0; seed < 4; seed++) {
        g_autofree Game *game = rough_game(seed);
        g_autoptr(Spots) spots = spots_of(game);
        const Survey *survey = spots->ways[0].survey;
        g_autoptr(Field) field =
            field_new_from(node_of_cell(game->levels.start), &survey->with_ants);
        g_assert_true(memcmp(&field->reached, &survey->range, sizeof(Range)) == 0);
        g_assert_true(memcmp(&spots->ways[0].with_ants->player->reached, &survey->way_out,
                             sizeof(Range)) == 0);
    }
}

TEST(reach, a_field_spreads_only_as_far_as_it_is_asked_about)
{
    g_autofree Game *game = bare_game((Cell){0});
    build(game, 50, 61, 70, 61, COLUMN_FULL);
    g_autoptr(Survey) survey = survey_new_for(game, 0);
    g_autoptr(Field) field = field_new();
    field_seed(field, node_of_cell((Cell){60, 60, 0}));
    field_lead_back(field, &survey->on_foot, &survey->foot_range);
    const Node behind_wall = node_of_cell((Cell){60, 62, 0}), far = node_of_cell((Cell){0});
    g_assert_true(field_settle(field, behind_wall));
    g_assert_cmpint(field_cost(field, behind_wall), ==, 11 + 2 + 11);
    g_assert_false(field_settle(field, node_of_cell((Cell){60, 61, 0})));
    g_assert_false(field_has(field, far));
    g_assert_true(field_settle(field, far));
    g_assert_cmpint(field_cost(field, far), ==, 60 + 60);
}

TEST(reach, an_empty_city_and_a_full_one)
{
    g_autofree Game *game = bare_game((Cell){60, 60, 6});
    g_assert_cmpint(reach_of(game), ==, REACH_UNREACHABLE);
    build(game, 0, 0, CITY_SIDE - 1, CITY_SIDE - 1, COLUMN_FULL);
    g_assert_cmpint(reach_of(game), ==, REACH_UNREACHABLE);
    game->levels.start = (Cell){5, 5, 6};
    g_assert_cmpint(reach_of(game), ==, REACH_ON_FOOT);
}

/* Play that is meant to break the bound: among the ants' homes, which are shared and in blocks as
 * chance has it, with grenades and with no end of energy. Returns the highest height. */
static int riot(const Game *game, const Heights *bound, GRand *random, int ticks)
{
    World world = world_from_rescue(game, 0);
    State state = opening_state(game, &world, 0);
    state.objects[OBJECT_FRIEND].z = 100;
    int highest = 0;
    while (ticks-- > 0) {
        Variables *variables = &state.variables;
        variables->player_energy.low = variables->ammo.low = variables->time.low = 200;
        variables->ticks_left = TICKS_UNLIMITED;
        HeldKeys keys = random_move(random);
        simulation_tick(&state, &world, keys | (g_rand_int_range(random, 0, 40) ? 0 : HELD_S));
        Cell cell = object_cell(&state.objects[OBJECT_PLAYER]);
        if (city_contains(cell.x, cell.y) && !(bound->at[site_at(cell.x, cell.y)] >> cell.z & 1))
            g_error("the player is at (%d, %d, %d), beyond the bound", cell.x, cell.y, cell.z);
        highest = MAX(highest, cell.z);
    }
    return highest;
}

TEST(reach, random_play_never_leaves_the_outer_bound)
{
    int highest = 0;
    for (guint32 seed = 0; seed < 16; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autofree Game *game = rough_game(seed);
        Levels *levels = &game->levels;
        levels->start = (Cell){60, 60, seed % 3};
        levels->ant_period = 0;
        for (int ant = 0; ant < ANT_COUNT; ant++)
            levels->ant_homes[ant] =
                (Cell){g_rand_int_range(random, 58, 61), g_rand_int_range(random, 58, 61)};
        /* A pen keeps everyone together. */
        City inside = game->cities[0];
        build(game, 0, 0, CITY_SIDE - 1, CITY_SIDE - 1, COLUMN_FULL);
        for (int y = 55; y < 65; y++)
            for (int x = 55; x < 65; x++)
                game->cities[0].columns[y][x] =
                    g_rand_int_range(random, 0, 3) ? 0 : inside.columns[y][x];
        g_autoptr(Survey) survey = survey_new_for(game, 0);
        g_autofree Heights *bound = outer_bound_new(survey, false);
        highest = MAX(highest, riot(game, bound, random, 40000));
    }
    g_assert_cmpint(highest, >=, 3);
}

TEST(reach, no_unreachable_spot_is_won_and_nearly_all_others_are)
{
    int unreachable = 0, hopeful = 0, won = 0;
    for (guint32 seed = 100; seed < 103; seed++) {
        g_autofree Game *game = rough_game(seed);
        g_autoptr(Spots) spots = spots_of(game);
        World world = world_from_rescue(game, 0);
        for (int index = 0; index < spots->count; index += 2) {
            const SpotWays *ways = &spots->ways[index];
            State start = opening_state(game, &world, index);
            g_autoptr(GArray) keys = search_rescue(
                &world, &start, spots, index, ways->back.steps ? 1 << 18 : 1 << 14, NULL, NULL);
            g_assert_true(!keys || ways->reach != REACH_UNREACHABLE);
            g_assert_true(!keys || keys_rescue_length(&world, &start, keys) == keys->len);
            g_assert_true(!keys || ways->reach != REACH_ON_FOOT ||
                          (int)keys->len >= ways->there.ticks);
            unreachable += ways->reach == REACH_UNREACHABLE;
            hopeful += ways->back.steps != NULL;
            won += keys != NULL;
        }
    }
    g_assert_cmpint(unreachable, >, 0);
    g_assert_cmpint(won, >=, hopeful * 9 / 10);
}

TEST(overlay, marks_the_floors_that_can_be_seen_in_every_view)
{
    g_autofree Game *game = bare_game((Cell){60, 100, 0});
    build(game, 30, 30, 33, 33, COLUMN_FULL);
    build(game, 36, 28, 36, 28, 0x14);
    g_autoptr(Survey) survey = survey_new_for(game, 0);
    for (int view = 0; view <= VIEW_TOP; view++) {
        Scene scene = {.city = &game->cities[0], .view = view};
        Area area = area_grow(projection_stamp(view, (Voxel){31, 31, 2}), 60);
        const int magnify = 1 + view % 3, left = area.x * magnify + view,
                  top = area.y * magnify - view;
        g_autoptr(Picture) picture = picture_new(area.width * magnify, area.height * magnify);
        overlay_paint(survey, &scene, (Zoom){magnify, 1}, left, top, picture);
        int wrong = 0;
        for (int y = 0; y < picture->height; y++)
            for (int x = 0; x < picture->width; x++)
                wrong += (scene_pick(&scene, floor_divide(left + x, magnify),
                                     floor_divide(top + y, magnify))
                              .voxel.z < 0) != (picture_row(picture, y)[x] != COLOUR_CLEAR);
        g_assert_cmpint(wrong, ==, 0);
    }
}

TEST(chase, the_ants_come_and_follow)
{
    g_autofree Game *game = bare_game((Cell){60, 100, 0});
    Chase chase;
    chase_begin(&chase, game, (Showing){0}, (Cell){30, 70, 0});
    for (int leg = 0; leg < 2; leg++) {
        int bites = chase.bites;
        for (int tick = 0; tick < 4000; tick++)
            chase_tick(&chase, game);
        g_assert_cmpint(chase.bites, >, bites);
        Cell player = object_cell(&chase.state.objects[OBJECT_PLAYER]);
        for (int ant = 0; ant < ANT_COUNT; ant++)
            g_assert_true(chase.state.objects[OBJECT_FIRST_ANT + ant].stun == STUN_PARALYSED ||
                          cell_distance(chase.trails[ant][0], player) < 10);
        chase_move_stand_in(&chase, (Cell){100, 20, 0});
    }
}
