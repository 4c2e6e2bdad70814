/* Each rule by itself, with the numbers of docs/developers/rules.md. */
#include "rules/place.h"
#include "rules/scene.h"
#include "support/test.h"

/* The player is at (50, 50) and faces y + 1. The friend and the ants are far away, the ants
 * paralysed. */
static Scene *scene_new(uint8_t tweaks)
{
    Scene *scene = scene_new_level(0);
    scene->levels.rescues[0].own = 0;
    scene->levels.tweaks = tweaks;
    scene_begin(scene);
    for (int index = OBJECT_FIRST_ANT; index < OBJECT_COUNT; index++)
        scene->state.objects[index].stun = STUN_PARALYSED;
    return scene;
}

TEST(rules, turning_comes_before_walking)
{
    g_autofree Scene *scene = scene_new(0);
    hold(scene, HELD_V | HELD_M, 1);
    assert_at(scene->player, 51, 50, 0);
    hold(scene, HELD_V | HELD_SYM | HELD_M, 1);
    assert_at(scene->player, 52, 50, 0);
    scene->world.tweaks = TWEAK_TURN_KEYS;
    hold(scene, HELD_V | HELD_M, 1);
    assert_at(scene->player, 52, 51, 0);
}

TEST(rules, a_jump_climbs_one_block)
{
    g_autofree Scene *scene = scene_new(0);
    scene->city.columns[51][50] = 1;
    scene->city.columns[52][50] = 7;
    hold(scene, HELD_V | HELD_C, 2);
    assert_at(scene->player, 50, 51, 1);
    hold(scene, HELD_V | HELD_C, 3);
    assert_at(scene->player, 50, 51, 1);
}

TEST(rules, a_step_on_air_crosses_a_gap_of_one)
{
    g_autofree Scene *scene = scene_new(0);
    scene->city.columns[50][50] = scene->city.columns[52][50] = scene->city.columns[55][50] = 3;
    scene->player->z = 2;
    hold(scene, HELD_V, 2);
    assert_at(scene->player, 50, 52, 2);
    hold(scene, HELD_V, 4);
    assert_at(scene->player, 50, 54, 0);
}

TEST(rules, a_drop_of_four_is_a_bad_fall)
{
    for (int drop = 1; drop <= CITY_HEIGHT; drop++) {
        g_autofree Scene *scene = scene_new(0);
        scene->player->z = drop;
        g_assert_cmphex(hold(scene, 0, drop + 2), ==, drop >= 4 ? SAID(SAY_PLAYER_FELL) : 0);
        g_assert_cmpint(scene->player->stun, ==, (drop + 1) * (drop >= 4 ? 8 : 1));
    }
}

TEST(rules, only_the_tweak_allows_a_jump_on_the_highest_roof)
{
    for (int tweaked = 0; tweaked < 2; tweaked++) {
        g_autofree Scene *scene = scene_new(tweaked ? TWEAK_ROOF_JUMP : 0);
        scene->city.columns[50][50] = COLUMN_FULL;
        scene->player->z = 6;
        hold(scene, HELD_C, 1);
        g_assert_cmpint(scene->player->z, ==, 6 + tweaked);
    }
}

TEST(rules, an_ant_bites_lifts_and_is_paralysed_by_a_landing)
{
    g_autofree Scene *scene = scene_new(0);
    object_move_to(scene->ant, (Cell){50, 49, 0});
    scene->ant->facing = FACING_Y_UP;
    scene->ant->stun = 0;
    hold(scene, 0, 1);
    scene->ant->stun = 100;
    g_assert_cmphex(hold(scene, 0, 1), ==, SAID(SAY_PLAYER_BITTEN) | SAID(SAY_PLAYER_ENERGY));
    g_assert_cmpint(scene->state.variables.player_energy.low, ==, 2);
    assert_at(scene->player, 50, 50, 1);
    g_assert_cmphex(hold(scene, HELD_C, 4), ==, SAID(SAY_ANT_PARALYSED));
    g_assert_cmpint(scene->ant->stun, ==, STUN_PARALYSED);
}

TEST(rules, the_friend_is_found_through_a_wall_and_follows_out)
{
    g_autofree Scene *scene = scene_new(0);
    object_move_to(scene->player, (Cell){50, 123, 0});
    object_move_to(scene->friend, (Cell){50, 119, 0});
    scene->city.columns[121][50] = 1;
    g_assert_cmphex(hold(scene, 0, 1), ==, 0);
    object_move_to(scene->player, (Cell){50, 122, 0});
    g_assert_cmphex(hold(scene, 0, 10), ==, SAID(SAY_FOUND));
    assert_at(scene->friend, 50, 121, 1);
    uint64_t messages = 0;
    for (int tick = 0; tick < 40 && !messages; tick++)
        messages = hold(scene, tick % 2 ? HELD_V : 0, 1);
    g_assert_cmphex(messages, ==, SAID(SAY_RESCUED));
    g_assert_cmpint(object_cell(scene->friend).y, ==, CITY_SIDE);
    g_assert_cmpint(scene->state.variables.ticks_left, ==, 0);
}

TEST(rules, a_grenade_kills_near_and_stuns_far)
{
    for (int tweaked = 0; tweaked < 2; tweaked++) {
        g_autofree Scene *scene = scene_new(tweaked ? TWEAK_PARALYSE : 0);
        object_move_to(&scene->ant[0], (Cell){54, 58, 0});
        object_move_to(&scene->ant[1], (Cell){57, 58, 0});
        scene->ant[0].stun = scene->ant[1].stun = 100;
        g_assert_cmphex(hold(scene, HELD_F, 1), ==, SAID(SAY_AMMO));
        g_assert_cmphex(hold(scene, 0, 8), ==, SAID(SAY_GRENADE_BURST) | SAID(SAY_ANT_BLOWN_UP));
        assert_at(scene->grenade, 50, 58, 0);
        g_assert_cmpint(scene->state.variables.ammo.low, ==, 2);
        g_assert_cmpint(scene->ant[1].stun, ==, 23);
        g_assert_cmpint(scene->ant[0].boom, ==, tweaked ? 0 : 4);
        g_assert_cmpint(scene->ant[0].stun, ==, tweaked ? STUN_PARALYSED : 0);
    }
}

TEST(rules, a_grenade_that_cannot_leave_blows_the_player_up)
{
    g_autofree Scene *scene = scene_new(0);
    scene->city.columns[51][50] = 1;
    scene->city.columns[50][50] = 2;
    hold(scene, HELD_G, 1);
    g_assert_cmphex(hold(scene, 0, 1), ==, SAID(SAY_PLAYER_BLOWN_UP) | SAID(SAY_PLAYER_ENERGY));
    g_assert_cmpint(scene->state.variables.player_energy.low, ==, 0);
    g_assert_cmpint(ticks_until_the_end(scene), ==, 4);
}

TEST(rules, the_clock_runs_out)
{
    g_autofree Scene *scene = scene_new(0);
    g_assert_cmpint(ticks_until_the_end(scene), ==, 999 * TICKS_PER_TIME_UNIT - 1 + 4);
}

TEST(rules, a_view_key_centres_the_player)
{
    static const struct {
        HeldKeys key;
        int dx, dy;
    } views[] = {{HELD_SPACE, -3, 18}, {HELD_ENTER, -18, -3}, {HELD_P, 3, -18}, {HELD_0, 18, 3}};
    g_autofree Scene *scene = scene_new(0);
    for (int view = 0; view < VIEW_COUNT; view++) {
        hold(scene, views[view].key | HELD_0, 1);
        const Variables *variables = &scene->state.variables;
        g_assert_cmpint(variables->view, ==, view);
        g_assert_cmpint(scene->player->x - variables->origin_x, ==, views[view].dx);
        g_assert_cmpint(scene->player->y - variables->origin_y, ==, views[view].dy);
        g_assert_cmpint(VIEW_U(view, views[view].dx, views[view].dy), ==, CENTRED_U);
        g_assert_cmpint(VIEW_V(view, views[view].dx, views[view].dy), ==, CENTRED_V);
    }
}

TEST(rules, a_message_shifts_random_as_single_calls_would)
{
    g_autofree Scene *scene = scene_new(0);
    for (uint32_t calls = 0; calls < 600; calls += 13) {
        State state = scene->state;
        uint8_t *bytes = state.variables.random;
        uint32_t bits;
        memcpy(&bits, bytes, sizeof bits);
        bits = GUINT32_FROM_BE(bits);
        for (uint32_t call = 0; call < calls; call++)
            bits = bits << 1 | ((bits >> 27 ^ bits >> 30) & 1);
        bits = GUINT32_TO_BE(bits);
        scene->world.random_calls[SAY_AMMO - 1] = calls;
        simulation_tick(&state, &scene->world, HELD_G);
        g_assert_cmpmem(bytes, 4, &bits, 4);
    }
}

TEST(rules, the_ants_speed_up_from_the_fourth_rescue)
{
    static const uint8_t periods[CLASSIC_RESCUE_COUNT] = {9, 9, 9, 9, 3, 3, 3, 3, 4, 4};
    g_autofree Scene *scene = scene_new(0);
    for (int done = 0; done < CLASSIC_RESCUE_COUNT; done++) {
        simulation_set_up(&scene->state, &scene->world,
                          &(Attempt){.ant_period = 9, .rescues_done = done});
        g_assert_cmpint(scene->ant[0].period, ==, 20);
        g_assert_cmpint(scene->ant[4].period, ==, periods[done]);
    }
}
