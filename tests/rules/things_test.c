/* Each kind of thing, the goals and the scanner. The player walks up y from (50, 50). */
#include "rules/place.h"
#include "rules/scene.h"
#include "support/test.h"

static void add_ahead(Scene *scene, ThingKind kind, int number, int cells)
{
    scene_add_thing(scene, kind, number, (Cell){50, 50 + cells, 0});
}

/* She lies just behind the start, and is found at once. */
static Scene *scene_with_friend(void)
{
    Scene *scene = scene_new_level(GOAL_RESCUE);
    scene->levels.rescues[0].spots[0] = (Cell){50, 49, 0};
    return scene;
}

static void begin_with_friend(Scene *scene)
{
    scene_begin(scene);
    hold(scene, 0, 5);
}

static int time_of(const Scene *scene)
{
    return scene->variables->time.high << 8 | scene->variables->time.low;
}

TEST(things, each_comes_back_from_its_code)
{
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        for (int number = MIN(1, thing_number_limit(kind)); number <= thing_number_limit(kind);
             number++) {
            const Thing thing = {kind, number, {200, 7, 6}};
            const Thing back = thing_from_level(level_thing_from(thing));
            g_assert_cmpmem(&back, sizeof back, &thing, sizeof thing);
        }
    }
}

TEST(things, each_is_taken_once_and_is_back_for_the_next_attempt)
{
    g_autofree Scene *scene = scene_new_level(GOAL_ESCAPE);
    for (ThingKind kind = THING_TREASURE; kind <= THING_TIME; kind++)
        add_ahead(scene, kind, 0, 1 + kind);
    for (int attempt = 0; attempt < 2; attempt++) {
        scene_begin(scene);
        g_assert_cmphex(hold(scene, HELD_V, 1), ==, SAID(SAY_TREASURE));
        g_assert_cmphex(hold(scene, HELD_V, 1), ==, SAID(SAY_MORE_AMMO) | SAID(SAY_AMMO));
        g_assert_cmphex(hold(scene, HELD_V, 1), ==,
                        SAID(SAY_MORE_ENERGY) | SAID(SAY_PLAYER_ENERGY));
        g_assert_cmphex(hold(scene, HELD_V, 1), ==, SAID(SAY_MORE_TIME));
        scene->player->facing = FACING_Y_DOWN;
        g_assert_cmphex(hold(scene, HELD_V, 5), ==, 0);
        g_assert_cmpint(scene->progress->treasures_taken, ==, 1);
        g_assert_cmpint(scene->variables->ammo.low, ==, 8);
        g_assert_cmpint(scene->variables->player_energy.low, ==, 8);
        g_assert_cmpint(time_of(scene), ==, 1100 - 4);
    }
}

TEST(things, counters_stop_at_their_most)
{
    g_autofree Scene *scene = scene_new_level(GOAL_ESCAPE);
    scene->levels.ammo = scene->levels.energy = 253;
    scene->levels.time = 9990;
    for (ThingKind kind = THING_AMMO; kind <= THING_TIME; kind++)
        add_ahead(scene, kind, 0, 1);
    scene_begin(scene);
    hold(scene, HELD_V, 1);
    g_assert_cmpint(scene->variables->ammo.low, ==, 255);
    g_assert_cmpint(scene->variables->player_energy.low, ==, 255);
    g_assert_cmpint(time_of(scene), ==, 9999);
}

TEST(things, all_64_can_be_taken)
{
    g_autofree Scene *scene = scene_new_level(GOAL_COLLECT);
    for (int i = 1; i <= THING_MAX_COUNT; i++)
        add_ahead(scene, THING_TREASURE, 0, i);
    scene_begin(scene);
    g_assert_cmphex(hold(scene, HELD_V, THING_MAX_COUNT - 1), ==, SAID(SAY_TREASURE));
    g_assert_cmpint(scene->progress->treasures_left, ==, 1);
    g_assert_cmphex(hold(scene, HELD_V, 1), ==, SAID(SAY_TREASURE) | SAID(SAY_WON));
}

TEST(things, a_door_opens_only_to_its_key_which_is_kept)
{
    g_autofree Scene *scene = scene_new_level(GOAL_ESCAPE);
    add_ahead(scene, THING_KEY, 2, 1);
    add_ahead(scene, THING_DOOR, 2, 2);
    add_ahead(scene, THING_DOOR, 2, 3);
    scene->city.columns[53][50] = 1;
    add_ahead(scene, THING_DOOR, 4, 4);
    scene_begin(scene);
    g_assert_cmphex(hold(scene, HELD_V, 3), ==, SAID(SAY_KEY) | SAID(SAY_DOOR_OPENED));
    g_assert_cmphex(scene->progress->keys, ==, 2);
    g_assert_cmphex(hold(scene, HELD_V, 1), ==, SAID(SAY_DOOR_LOCKED));
    g_assert_cmphex(hold(scene, HELD_V, 5), ==, 0);
    assert_at(scene->player, 50, 53, 0);
    hold(scene, HELD_V | HELD_C, 2);
    hold(scene, 0, 3);
    assert_at(scene->player, 50, 54, 1);
}

TEST(things, a_closed_door_stops_a_chaser_and_an_open_one_does_not)
{
    g_autofree Scene *scene = scene_new_level(GOAL_ESCAPE);
    add_ahead(scene, THING_KEY, 1, 0);
    add_ahead(scene, THING_DOOR, 1, 1);
    scene_add_chaser(scene, CHASER_ZOMBIE, (Cell){50, 53, 0});
    scene_begin(scene);
    hold(scene, 0, 5);
    assert_at(scene->ant, 50, 52, 0);
    hold(scene, HELD_V, 1);
    object_move_to(scene->player, (Cell){50, 40, 0});
    hold(scene, 0, 2);
    assert_at(scene->ant, 50, 50, 0);
}

TEST(things, a_switch_flips_its_places_on_entering_only)
{
    g_autofree Scene *scene = scene_new_level(GOAL_ESCAPE);
    add_ahead(scene, THING_SWITCH, 3, 1);
    add_ahead(scene, THING_FLIP, 3, 2);
    scene->city.columns[52][50] = 1;
    add_ahead(scene, THING_FLIP, 1, 3);
    add_ahead(scene, THING_FLIP, 3, 4);
    scene_begin(scene);
    g_assert_cmphex(hold(scene, HELD_V, 1), ==, SAID(SAY_SWITCH));
    g_assert_cmphex(hold(scene, 0, 3), ==, 0);
    g_assert_cmphex(scene->progress->switches, ==, 4);
    const State on_it = scene->state;
    hold(scene, HELD_V, 5);
    assert_at(scene->player, 50, 53, 0);

    scene->state = on_it;
    hold(scene, HELD_C, 1);
    g_assert_cmphex(hold(scene, 0, 8), ==, SAID(SAY_SWITCH));
    hold(scene, HELD_V, 5);
    assert_at(scene->player, 50, 51, 0);
}

TEST(things, a_flip_that_closes_on_the_friend_pinches_and_lifts_her)
{
    g_autofree Scene *scene = scene_with_friend();
    add_ahead(scene, THING_SWITCH, 1, 1);
    add_ahead(scene, THING_FLIP, 1, -1);
    begin_with_friend(scene);
    hold(scene, HELD_V, 1);
    assert_at(scene->friend, 50, 49, 1);
    g_assert_cmpint(scene->variables->friend_energy.low, ==, 2);
}

TEST(things, a_portal_takes_both_people_and_does_not_bounce)
{
    for (CameraMode camera = CAMERA_CLASSIC; camera <= CAMERA_FOLLOW; camera++) {
        g_autofree Scene *scene = scene_with_friend();
        scene->levels.camera = camera;
        add_ahead(scene, THING_PORTAL, 1, 1);
        add_ahead(scene, THING_PORTAL, 2, 2);
        scene_add_thing(scene, THING_PORTAL, 2, (Cell){10, 110, 5});
        scene->city.columns[110][10] = 31;
        begin_with_friend(scene);
        g_assert_cmphex(hold(scene, HELD_V, 1), ==, 0); /* that one has no twin */
        g_assert_cmphex(hold(scene, HELD_V, 1), ==, SAID(SAY_PORTAL));
        const int8_t u = (int8_t)(scene->player->x - scene->variables->origin_x);
        const int8_t v = (int8_t)(scene->player->y - scene->variables->origin_y);
        g_assert_cmpint(ABS(PLACE_ROW(u, v, 5) - 15), <=, 4);
        g_assert_cmpint(ABS(PLACE_COLUMN(u, v) - 15), <=, 4);
        g_assert_cmphex(hold(scene, 0, 5), ==, 0);
        assert_at(scene->player, 10, 110, 5);
        assert_at(scene->friend, 10, 110, 5);
    }
}

TEST(things, the_friend_takes_no_portal_alone_nor_from_afar)
{
    g_autofree Scene *scene = scene_with_friend();
    add_ahead(scene, THING_PORTAL, 1, -2);
    scene_add_thing(scene, THING_PORTAL, 1, (Cell){10, 10, 0});
    begin_with_friend(scene);
    object_move_to(scene->friend, (Cell){50, 47, 0});
    hold(scene, 0, 5);
    assert_at(scene->friend, 50, 49, 0);
    object_move_to(scene->player, (Cell){10, 9, 0});
    hold(scene, HELD_V, 1);
    assert_at(scene->player, 50, 48, 0);
    assert_at(scene->friend, 50, 49, 0);
}

TEST(things, whoever_stands_on_the_twin_bites)
{
    g_autofree Scene *scene = scene_new_level(GOAL_ESCAPE);
    add_ahead(scene, THING_PORTAL, 1, 1);
    scene_add_thing(scene, THING_PORTAL, 1, (Cell){10, 10, 0});
    scene_add_chaser(scene, CHASER_ANT, (Cell){10, 10, 0})->period = 1;
    scene_begin(scene);
    hold(scene, HELD_V, 1);
    hold(scene, 0, 5);
    assert_at(scene->player, 10, 10, 1);
    g_assert_cmpint(scene->variables->player_energy.low, ==, 2);
}

TEST(things, spikes_bite_on_every_tick_but_spare_a_lost_friend)
{
    g_autofree Scene *scene = scene_with_friend();
    scene->levels.energy = 9;
    add_ahead(scene, THING_SPIKES, 0, 1);
    begin_with_friend(scene);
    g_assert_true(hold(scene, HELD_V, 2) & SAID(SAY_SPIKES));
    hold(scene, 0, 2);
    g_assert_cmpint(scene->variables->player_energy.low, ==, 8);
    g_assert_cmpint(scene->variables->friend_energy.low, ==, 6);

    scene->levels.start.x = 10;
    scene->levels.rescues[0].spots[0].y = 51;
    scene_begin(scene);
    g_assert_cmphex(hold(scene, 0, 5), ==, 0);
}

TEST(things, a_sign_plays_on_each_entering)
{
    g_autofree Scene *scene = scene_new_level(GOAL_ESCAPE);
    add_ahead(scene, THING_SIGN, SIGN_MAX_NUMBER, 1);
    scene_begin(scene);
    g_assert_cmphex(hold(scene, HELD_V, 1), ==, SAID(SIGN_MAX_NUMBER));
    g_assert_cmphex(hold(scene, 0, 3), ==, 0);
    hold(scene, HELD_V, 1);
    scene->player->facing = FACING_Y_DOWN;
    g_assert_cmphex(hold(scene, HELD_V, 1), ==, SAID(SIGN_MAX_NUMBER));
}

TEST(goals, with_an_exit_the_walls_do_not_count)
{
    for (int has_exit = 0; has_exit <= 1; has_exit++) {
        g_autofree Scene *scene = scene_new_level(GOAL_ESCAPE);
        scene->levels.start.y = 127;
        if (has_exit)
            scene_add_thing(scene, THING_EXIT, 0, (Cell){50, 130, 0});
        scene_begin(scene);
        g_assert_false(object_is_present(scene->friend));
        g_assert_cmphex(hold(scene, HELD_V, has_exit ? 2 : 0), ==, 0);
        g_assert_cmphex(hold(scene, HELD_V, 1), ==, SAID(SAY_WON));
    }
}

TEST(goals, the_exit_waits_for_the_friend)
{
    g_autofree Scene *scene = scene_with_friend();
    add_ahead(scene, THING_EXIT, 0, 1);
    begin_with_friend(scene);
    object_move_to(scene->friend, (Cell){50, 46, 0});
    hold(scene, HELD_V, 1);
    g_assert_cmphex(hold(scene, 0, 2), ==, 0);
    g_assert_cmphex(hold(scene, 0, 1), ==, SAID(SAY_RESCUED));
}

TEST(goals, all_must_hold_at_once)
{
    g_autofree Scene *scene = scene_new_level(GOAL_COLLECT | GOAL_ESCAPE);
    add_ahead(scene, THING_EXIT, 0, 1);
    add_ahead(scene, THING_TREASURE, 0, 2);
    scene_begin(scene);
    g_assert_cmphex(hold(scene, HELD_V, 2), ==, SAID(SAY_TREASURE));
    scene->player->facing = FACING_Y_DOWN;
    g_assert_cmphex(hold(scene, HELD_V, 1), ==, SAID(SAY_WON));
}

TEST(goals, those_that_hold_from_the_start_win_after_ready)
{
    g_autofree Scene *scene = scene_new_level(GOAL_CLEAR);
    scene_begin(scene);
    g_assert_false(state_is_won(&scene->state));
    g_assert_cmpint(ticks_until_the_end(scene), ==, 1);
    g_assert_true(state_is_won(&scene->state));
}

TEST(goals, a_win_beats_a_defeat_on_its_own_tick_only)
{
    for (int later = 0; later <= 1; later++) {
        g_autofree Scene *scene = scene_new_level(GOAL_ESCAPE);
        scene->levels.energy = 1;
        add_ahead(scene, THING_SPIKES, 0, 2);
        add_ahead(scene, THING_ENERGY, 0, 3);
        add_ahead(scene, THING_EXIT, 0, 2 + later);
        scene_begin(scene);
        while (!simulation_tick(&scene->state, &scene->world, HELD_V).ended)
            continue;
        g_assert_cmpint(state_is_won(&scene->state), ==, !later);
        g_assert_cmpint(scene->variables->player_energy.low, ==, 0);
    }
}

/* The way in which a step makes the scanner say "nearer", or -1. */
static int way_of_scanner(const Scene *scene)
{
    for (int facing = 0; facing < FACING_COUNT; facing++) {
        State state = scene->state;
        simulation_tick(&state, &scene->world, 0);
        state.objects[OBJECT_PLAYER].facing = facing;
        if (simulation_tick(&state, &scene->world, HELD_V).scanner == SCANNER_NEARER)
            return facing;
    }
    return -1;
}

static void fetch(Scene *scene, Cell cell)
{
    object_move_to(scene->player, (Cell){cell.x, cell.y - 1, 0});
    hold(scene, HELD_V, 1);
    object_move_to(scene->player, scene->levels.start);
}

TEST(goals, the_scanner_points_to_what_is_wanted_next)
{
    g_autofree Scene *scene = scene_new_level(GOAL_ALL);
    const Cell spot = {50, 90}, near = {60, 50}, far = {20, 50}, key = {50, 30}, door = {70, 70};
    scene->levels.rescues[0].spots[0] = spot;
    scene_add_thing(scene, THING_TREASURE, 0, far);
    scene_add_thing(scene, THING_TREASURE, 0, near);
    scene_add_thing(scene, THING_KEY, 1, key);
    scene_add_thing(scene, THING_DOOR, 1, door);
    scene_add_thing(scene, THING_EXIT, 0, (Cell){90, 50});
    scene_add_chaser(scene, CHASER_ZOMBIE, (Cell){50, 10, 0});
    scene->city.columns[11][50] = scene->city.columns[11][49] = scene->city.columns[11][51] = 1;
    scene_begin(scene);
    g_assert_cmpint(way_of_scanner(scene), ==, FACING_Y_UP);
    fetch(scene, door);
    g_assert_cmpint(way_of_scanner(scene), ==, FACING_Y_DOWN);
    fetch(scene, key);
    fetch(scene, spot);
    g_assert_cmpint(way_of_scanner(scene), ==, FACING_X_UP);
    fetch(scene, near);
    g_assert_cmpint(way_of_scanner(scene), ==, FACING_X_DOWN);
    fetch(scene, far);
    g_assert_cmpint(way_of_scanner(scene), ==, FACING_Y_DOWN);
    scene->ant->stun = STUN_PARALYSED;
    g_assert_cmpint(way_of_scanner(scene), ==, FACING_X_UP);
}
