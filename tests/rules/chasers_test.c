/* A level's own chasers, and the goal of clearing them. */
#include "rules/scene.h"
#include "support/test.h"

static const uint64_t BITE = SAID(SAY_PLAYER_BITTEN) | SAID(SAY_PLAYER_ENERGY);

/* The player stands on a floor that is one block high. */
static Scene *arena_new(uint8_t goals)
{
    Scene *scene = scene_new_level(goals);
    for (int y = 40; y < 60; y++)
        memset(&scene->city.columns[y][40], 1, 20);
    scene->levels.start.z = 1;
    return scene;
}

TEST(chasers, all_are_at_home_at_ready_whatever_went_before)
{
    g_autofree Scene *scene = scene_new_level(GOAL_ESCAPE);
    for (int i = 0; i < CHASER_MAX_COUNT; i++)
        scene_add_chaser(scene, i % CHASER_KIND_COUNT, (Cell){20 + 2 * i, 30, 0});
    scene_begin(scene);
    g_assert_cmpuint(state_size(&scene->state), ==, sizeof(State));
    g_assert_cmpint(scene->progress->chasers_left, ==, CHASER_MAX_COUNT);
    for (int i = 0; i < CHASER_MAX_COUNT; i++) {
        assert_at(scene->ant + i, 20 + 2 * i, 30, 0);
        g_assert_cmpint(object_chaser_kind(scene->ant + i), ==, i % CHASER_KIND_COUNT);
    }
    const State first = scene->state;
    hold(scene, HELD_V, 30);
    scene_begin(scene);
    g_assert_cmpmem(&scene->state, sizeof first, &first, sizeof first);
}

TEST(chasers, a_classic_level_after_another_has_nothing_of_it)
{
    g_autofree Scene *fresh = scene_new_level(0), *used = scene_new_level(GOAL_CLEAR);
    for (int i = 0; i < 9; i++)
        scene_add_chaser(used, CHASER_ZOMBIE, (Cell){20 + i, 30, 0});
    scene_add_thing(used, THING_DOOR, 1, (Cell){5, 5, 0});
    scene_begin(used);
    fresh->levels.rescues[0].own = 0;
    used->levels = fresh->levels;
    scene_begin(fresh);
    scene_begin(used);
    g_assert_cmpuint(state_size(&used->state), ==, CLASSIC_STATE_SIZE);
    g_assert_cmpmem(&used->state, sizeof(State), &fresh->state, sizeof(State));
}

TEST(chasers, each_rests_by_its_own_period)
{
    g_autofree Scene *scene = scene_new_level(GOAL_ESCAPE);
    for (int period = 1; period <= 4; period++)
        scene_add_chaser(scene, CHASER_GUARD, (Cell){period, 10, 0})->period = period;
    scene_begin(scene);
    g_assert_cmpint(scene->progress->chasers_left, ==, 3);
    hold(scene, 0, 12);
    for (int period = 1; period <= 4; period++)
        assert_at(scene->ant + period - 1, period, 22 - 12 / period, 0);
}

TEST(chasers, a_climber_steps_up_one_where_an_ant_cannot)
{
    static const struct {
        ChaserKind kind;
        uint8_t ahead, overhead, climbs;
    } cases[] = {{CHASER_CLIMBER, 1, 0, true},
                 {CHASER_CLIMBER, 3, 0, false},
                 {CHASER_CLIMBER, 1, 2, false},
                 {CHASER_ANT, 1, 0, false}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree Scene *scene = scene_new_level(GOAL_ESCAPE);
        scene_add_chaser(scene, cases[i].kind, (Cell){50, 40, 0});
        scene->city.columns[41][50] = cases[i].ahead;
        scene->city.columns[40][50] = cases[i].overhead;
        scene_begin(scene);
        hold(scene, 0, 1);
        assert_at(scene->ant, 50, 40 + cases[i].climbs, cases[i].climbs);
    }
}

TEST(chasers, a_climber_that_drops_to_height_1_goes_on)
{
    g_autofree Scene *scene = arena_new(GOAL_ESCAPE);
    scene_add_chaser(scene, CHASER_CLIMBER, (Cell){45, 45, 3});
    scene_begin(scene);
    g_assert_false(hold(scene, 0, 10) & SAID(SAY_ANT_PARALYSED));
    g_assert_cmpint(scene->ant->z, ==, 1);
    g_assert_cmpint(scene->progress->chasers_left, ==, 1);
}

TEST(chasers, a_guard_turns_back_at_a_wall_an_edge_and_the_border)
{
    g_autofree Scene *scene = arena_new(GOAL_ESCAPE);
    scene_add_chaser(scene, CHASER_GUARD, (Cell){42, 57, 1});
    scene->city.columns[55][42] = 3;
    scene_add_chaser(scene, CHASER_GUARD, (Cell){1, 5, 0})->facing = FACING_X_DOWN;
    scene_begin(scene);
    static const int ys[] = {58, 59, 59, 58, 57, 56, 56, 57}, xs[] = {0, 0, 1, 2, 3, 4, 5, 6};
    for (guint tick = 0; tick < G_N_ELEMENTS(ys); tick++) {
        hold(scene, 0, 1);
        assert_at(scene->ant, 42, ys[tick], 1);
        assert_at(scene->ant + 1, xs[tick], 5, 0);
    }
}

TEST(chasers, a_guard_bites_once_in_passing)
{
    g_autofree Scene *scene = scene_new_level(GOAL_ESCAPE);
    scene_add_chaser(scene, CHASER_GUARD, (Cell){50, 48, 0});
    scene_begin(scene);
    g_assert_cmphex(hold(scene, 0, 12), ==, BITE);
    g_assert_cmpint(scene->variables->player_energy.low, ==, 2);
    assert_at(scene->ant, 50, 60, 0);
}

TEST(chasers, a_zombie_goes_straight_at_the_player_and_bites_from_beside_him)
{
    g_autofree Scene *scene = arena_new(GOAL_CLEAR);
    scene_add_chaser(scene, CHASER_ZOMBIE, (Cell){54, 48, 1});
    scene_begin(scene);
    static const Cell path[] = {{53, 49}, {52, 50}, {51, 50}};
    for (guint tick = 0; tick < G_N_ELEMENTS(path); tick++) {
        g_assert_cmphex(hold(scene, 0, 1), ==, 0);
        assert_at(scene->ant, path[tick].x, path[tick].y, 1);
    }
    g_assert_cmphex(hold(scene, 0, 1), ==, BITE);
    assert_at(scene->ant, 51, 50, 1);
    assert_at(scene->player, 50, 50, 1);
}

TEST(chasers, only_two_heights_keep_a_zombie_off)
{
    for (int z = 0; z <= 3; z++) {
        g_autofree Scene *scene = arena_new(GOAL_CLEAR);
        scene->city.columns[50][50] = (1 << z) - 1;
        scene->levels.start.z = z;
        scene_add_chaser(scene, CHASER_ZOMBIE, (Cell){51, 51, 1});
        scene_begin(scene);
        g_assert_cmphex(hold(scene, 0, 1), ==, z <= 2 ? BITE : 0);
        assert_at(scene->ant, 51, 51, 1);
    }
}

TEST(chasers, a_zombie_passes_one_corner_but_not_two)
{
    for (int corners = 0; corners < 4; corners++) {
        g_autofree Scene *scene = scene_new_level(GOAL_CLEAR);
        scene_add_chaser(scene, CHASER_ZOMBIE, (Cell){40, 40, 0});
        scene->city.columns[40][41] = corners & 1;
        scene->city.columns[41][40] = corners >> 1;
        scene_begin(scene);
        hold(scene, 0, 1);
        assert_at(scene->ant, 40 + (corners != 3), 40 + (corners != 3), 0);
    }
}

TEST(chasers, zombies_queue_for_a_pit_that_never_fills)
{
    g_autofree Scene *scene = arena_new(GOAL_CLEAR);
    scene->city.columns[46][50] = 0;
    for (int x = 49; x <= 51; x++)
        scene_add_chaser(scene, CHASER_ZOMBIE, (Cell){x, 44, 1});
    scene_begin(scene);
    hold(scene, 0, 1);
    assert_at(scene->ant, 50, 45, 1);
    assert_at(scene->ant + 1, 50, 44, 1);
    g_assert_cmphex(hold(scene, 0, 1), ==, SAID(SAY_ZOMBIE_FELL));
    assert_at(scene->ant, 50, 46, 0);
    g_assert_cmpint(scene->progress->chasers_left, ==, 2);
    g_assert_cmpint(ticks_until_the_end(scene), ==, 2);
    g_assert_true(state_is_won(&scene->state));
    g_assert_false(object_is_present(scene->ant));
    g_assert_true(object_is_cleared(scene->ant));
}

TEST(chasers, a_flip_crushes_a_zombie_or_drops_it)
{
    g_autofree Scene *scene = arena_new(GOAL_CLEAR);
    scene_add_thing(scene, THING_SWITCH, 1, (Cell){50, 51, 1});
    for (int z = 0; z <= 1; z++) {
        scene_add_chaser(scene, CHASER_ZOMBIE, (Cell){42 + z, 42, 1});
        scene_add_thing(scene, THING_FLIP, 1, (Cell){42 + z, 42, z});
    }
    scene_begin(scene);
    g_assert_cmphex(hold(scene, HELD_V, 1), ==,
                    SAID(SAY_SWITCH) | SAID(SAY_ZOMBIE_FELL) | SAID(SAY_WON));
}

TEST(chasers, one_that_is_blown_up_comes_back_unless_the_goal_is_clear)
{
    for (int clears = 0; clears <= 1; clears++) {
        g_autofree Scene *scene = scene_new_level(GOAL_ESCAPE | (clears ? GOAL_CLEAR : 0));
        scene_add_chaser(scene, CHASER_GUARD, (Cell){53, 50, 0});
        scene_begin(scene);
        hold(scene, HELD_S, 1);
        g_assert_true(hold(scene, 0, 7) & SAID(SAY_ANT_BLOWN_UP));
        g_assert_cmpint(object_is_present(scene->ant), ==, !clears);
        g_assert_cmpint(scene->progress->chasers_left, ==, !clears);
    }
}

TEST(chasers, a_landing_paralyses_at_any_height_and_a_far_blast_does_not_undo_it)
{
    g_autofree Scene *scene = arena_new(GOAL_CLEAR | GOAL_ESCAPE);
    scene->levels.start.z = 3;
    scene_add_chaser(scene, CHASER_GUARD, (Cell){50, 50, 1});
    scene->city.columns[49][50] = scene->city.columns[51][50] = 3;
    scene_begin(scene);
    g_assert_cmphex(hold(scene, 0, 8), ==, SAID(SAY_ANT_PARALYSED));
    object_move_to(scene->player, (Cell){56, 48, 1});
    hold(scene, HELD_S, 1);
    g_assert_cmphex(hold(scene, 0, 40), ==, SAID(SAY_GRENADE_BURST));
    g_assert_cmpint(scene->progress->chasers_left, ==, 0);
}

TEST(chasers, one_that_is_kept_still_is_not_cleared)
{
    g_autofree Scene *scene = scene_new_level(GOAL_CLEAR);
    scene_add_chaser(scene, CHASER_ANT, (Cell){10, 10, 0});
    scene_begin(scene);
    scene->ant->stun = STUN_PARALYSED;
    scene->ant->flags |= FLAG_KEPT_STILL;
    hold(scene, 0, 3);
    g_assert_false(state_is_won(&scene->state));
}
