#include "game/attempt.h"
#include "render/ground/roamer.h"
#include "support/test.h"

#include <math.h>

static const double frame = 1 / 60.0;

typedef struct {
    City city;
    World world;
    Roamer roamer;
} Walk;

static Walk *walk_new(Voxel start)
{
    Walk *walk = g_new0(Walk, 1);
    walk->world.columns = walk->city.columns;
    roamer_enter(&walk->roamer, &walk->city, start, 0);
    return walk;
}

/* Runs until it rests, and checks that no frame is a leap. */
static void settle(Walk *walk)
{
    for (int frames = 0;; frames++) {
        Place from = walk->roamer.eye.at, *to = &walk->roamer.eye.at;
        bool moving = roamer_advance(&walk->roamer, &walk->world, frame);
        g_assert_cmpfloat(fabs(to->x - from.x) + fabs(to->y - from.y) + fabs(to->z - from.z), <,
                          0.3);
        g_assert_cmpint(frames, <, 600);
        if (!moving)
            return;
    }
}

static void tap(Walk *walk, Steering steering)
{
    roamer_press(&walk->roamer, steering);
    roamer_release(&walk->roamer, steering);
    settle(walk);
}

static void hold(Walk *walk, Steering steering, double seconds)
{
    roamer_press(&walk->roamer, steering);
    for (long i = 0; i < lround(seconds / frame); i++)
        g_assert_true(roamer_advance(&walk->roamer, &walk->world, frame));
    roamer_release(&walk->roamer, steering);
    settle(walk);
}

static void assert_at(const Walk *walk, int x, int y, int z)
{
    Voxel at = place_voxel(walk->roamer.eye.at);
    g_assert_cmpint(at.x, ==, x);
    g_assert_cmpint(at.y, ==, y);
    g_assert_cmpint(at.z, ==, z);
}

TEST(roamer, a_tap_is_one_step_or_one_quarter_turn)
{
    g_autofree Walk *walk = walk_new((Voxel){10, 10, 0});
    tap(walk, STEER_FORWARD);
    assert_at(walk, 10, 11, 0);
    tap(walk, STEER_BACK);
    tap(walk, STEER_LEFT);
    assert_at(walk, 11, 10, 0);
    roamer_look(&walk->roamer, -20, 0);
    tap(walk, STEER_TURN_RIGHT);
    g_assert_cmpfloat_with_epsilon(walk->roamer.eye.heading, 270, 1e-6);
    tap(walk, STEER_FORWARD);
    assert_at(walk, 10, 10, 0);
}

TEST(roamer, faces_away_from_a_wall_on_entering)
{
    g_autofree Walk *walk = walk_new((Voxel){10, 10, 0});
    roamer_look(&walk->roamer, 20, 0);
    roamer_face_open_way(&walk->roamer, &walk->city);
    g_assert_cmpfloat(walk->roamer.eye.heading, ==, 0);
    walk->city.columns[12][10] = walk->city.columns[10][9] = 1;
    roamer_face_open_way(&walk->roamer, &walk->city);
    g_assert_cmpfloat(walk->roamer.eye.heading, ==, 90);
}

TEST(roamer, climbs_one_block_but_not_two)
{
    g_autofree Walk *walk = walk_new((Voxel){10, 10, 0});
    walk->city.columns[12][10] = 1;
    walk->city.columns[13][10] = 7;
    hold(walk, STEER_FORWARD, 1);
    assert_at(walk, 10, 11, 0);
    hold(walk, STEER_FORWARD | STEER_UP, 3);
    assert_at(walk, 10, 12, 1);
}

TEST(roamer, falls_when_its_footing_goes_and_tells_of_a_bad_fall)
{
    g_autofree Walk *walk = walk_new((Voxel){0});
    walk->city.columns[10][10] = COLUMN_FULL;
    roamer_enter(&walk->roamer, &walk->city, (Voxel){10, 10, 0}, 0);
    settle(walk);
    assert_at(walk, 10, 10, 6);
    walk->city.columns[10][10] = 15;
    settle(walk);
    assert_at(walk, 10, 10, 4);
    g_assert_false(walk->roamer.hurt);
    tap(walk, STEER_FORWARD);
    assert_at(walk, 10, 11, 0);
    g_assert_true(walk->roamer.hurt);
    tap(walk, STEER_FORWARD);
    g_assert_false(walk->roamer.hurt);
}

/* The keys of a whole tick that make the game's player do what the walker's body just did. */
static HeldKeys keys_for(const Object *player, const Object *body)
{
    int turn = (body->facing - player->facing) & 3;
    return (turn == 1 ? HELD_M : 0) | (turn == 3 ? HELD_SYM : 0) |
           (body->flags & FLAG_MOVING ? HELD_V : 0) | (body->flags & FLAG_JUMPING ? HELD_C : 0);
}

TEST(roamer, goes_nowhere_that_a_player_could_not)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    g_autofree Walk *walk = walk_new((Voxel){0});
    int highest = 0;
    for (int trial = 0; trial < 40; trial++) {
        test_random_city(&walk->city, random, 0.3);
        roamer_enter(&walk->roamer, &walk->city, (Voxel){64, 64, 0}, 0);
        const Object *body = &walk->roamer.after.objects[OBJECT_PLAYER];
        State game = {.objects = {*body}, .variables = {.ticks_left = TICKS_UNLIMITED}};
        Object *player = &game.objects[OBJECT_PLAYER];
        for (int i = OBJECT_FIRST_ANT; i < OBJECT_COUNT; i++)
            game.objects[i].stun = STUN_PARALYSED;
        for (int tick = 0; tick < 200; tick++) {
            walk->roamer.part = 1;
            walk->roamer.held =
                1 << g_rand_int_range(random, 0, 4) | (g_rand_boolean(random) ? STEER_UP : 0);
            roamer_advance(&walk->roamer, &walk->world, 0);
            if (((body->facing - player->facing) & 3) == 2)
                simulation_tick(&game, &walk->world, HELD_M);
            simulation_tick(&game, &walk->world, keys_for(player, body));
            while (player->stun)
                simulation_tick(&game, &walk->world, 0);
            g_assert_cmpmem(player, 3, body, 3);
            highest = MAX(highest, body->z);
        }
    }
    g_assert_cmpint(highest, >=, 4);
}

TEST(roamer, flies_through_walls_and_lands_unhurt)
{
    g_autofree Walk *walk = walk_new((Voxel){10, 10, 0});
    walk->city.columns[12][10] = COLUMN_FULL;
    walk->city.columns[18][10] = 1;
    roamer_set_gait(&walk->roamer, &walk->city, GAIT_FLY);
    hold(walk, STEER_FORWARD, 1);
    hold(walk, STEER_UP, 0.5);
    assert_at(walk, 10, 18, 4);
    roamer_set_gait(&walk->roamer, &walk->city, GAIT_WALK);
    while (roamer_advance(&walk->roamer, &walk->world, frame))
        continue;
    assert_at(walk, 10, 18, 1);
    g_assert_false(walk->roamer.hurt);
}

TEST(roamer, follows_a_player_and_the_crowd_moves_with_it)
{
    g_autofree Walk *walk = walk_new((Voxel){10, 10, 0});
    Roamer *roamer = &walk->roamer;
    State state = {0};
    object_move_to(&state.objects[OBJECT_PLAYER], (Cell){10, 10, 0});
    object_move_to(&state.objects[OBJECT_FIRST_ANT], (Cell){20, 20, 0});
    roamer_follow(roamer, &state, 0.2);
    settle(walk);
    state.objects[OBJECT_PLAYER].x--;
    state.objects[OBJECT_PLAYER].facing = 255;
    state.objects[OBJECT_FIRST_ANT].y++;
    roamer_follow(roamer, &state, 0.2);
    roamer_advance(roamer, &walk->world, 0.1);
    g_assert_cmpfloat_with_epsilon(roamer->eye.at.x, 10, 1e-6);

    Crowd crowd;
    crowd_from_tick(&crowd, &(Rescue){0}, &roamer->before, &roamer->after, roamer->part);
    g_assert_cmpint(crowd.figures[OBJECT_FIRST_ANT - 1].blip, ==, BLIP_ANT);
    g_assert_cmpfloat_with_epsilon(crowd.figures[OBJECT_FIRST_ANT - 1].feet.y, 21, 1e-6);
    settle(walk);
    assert_at(walk, 9, 10, 0);
    g_assert_cmpfloat_with_epsilon(roamer->eye.heading, 270, 1e-6);
}
