/* The following camera. view_test.c holds the engine to the host's rules and painter under it. */
#include "check/prover.h"
#include "engine/beam.h"
#include "game/attempt.h"
#include "game/whole/world.h"
#include "playtest/keys.h"
#include "render/game_view.h"
#include "rules/in_memory.h"
#include "rules/place.h"
#include "spectrum/screen.h"
#include "support/expected_view.h"
#include "support/machine.h"
#include "support/test.h"

static const HeldKeys view_keys[VIEW_COUNT] = {HELD_SPACE, HELD_ENTER, HELD_P, HELD_0};

static Game *following_game(void)
{
    Game *game = rig_game();
    game->levels.camera = CAMERA_FOLLOW;
    return game;
}

/* On an empty floor, with the ants far away. */
static Game *open_ground(void)
{
    Game *game = following_game();
    game->cities[0] = (City){0};
    game->levels.start = (Cell){64, 64, 0};
    for (int ant = 0; ant < ANT_COUNT; ant++)
        game->levels.ant_homes[ant] = (Cell){200, 200 + 2 * ant, 0};
    return game;
}

static State first_state(const Game *game, const World *world)
{
    const Attempt attempt = attempt_from_levels(&game->levels, 0, 0);
    State state = {0};
    simulation_begin(&state, world, &attempt);
    return state;
}

static bool is_wholly_in_view(const State *state, int cells_ahead)
{
    const Area seen = area_intersect(stamp_ahead(&state->variables, state->objects, cells_ahead),
                                     game_view_area(0, (Voxel){0}));
    return seen.width == SPRITE_SIDE && seen.height == SPRITE_SIDE;
}

static int cells_in_view(const State *state, int step)
{
    int cells = 0;
    while (is_wholly_in_view(state, (cells + 1) * step))
        cells++;
    return cells;
}

static void assert_same_but_for_origin(const State *following, State classic)
{
    classic.variables.origin_x = following->variables.origin_x;
    classic.variables.origin_y = following->variables.origin_y;
    g_assert_cmpmem(following, sizeof *following, &classic, sizeof classic);
}

static void tick_both(State *state, const World *world, HeldKeys keys)
{
    World classic_world = *world;
    classic_world.camera = CAMERA_CLASSIC;
    State classic = *state;
    simulation_tick(&classic, &classic_world, keys);
    simulation_tick(state, world, keys);
    assert_same_but_for_origin(state, classic);
    g_assert_true(is_wholly_in_view(state, 0));
}

TEST(camera, keeps_the_player_in_view_wherever_he_goes)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(21);
    g_autoptr(Game) game = following_game();
    game->levels.tweaks = TWEAK_ROOF_JUMP;
    for (int round = 0; round < 40; round++) {
        const World world = world_from_rescue(game, 0);
        State state = first_state(game, &world);
        Object *player = &state.objects[OBJECT_PLAYER];
        g_assert_true(is_wholly_in_view(&state, 0));
        for (int tick = 0; tick < 2000; tick++) {
            if (g_rand_int_range(random, 0, 40) == 0) { /* as through a portal, near or far */
                const int reach = g_rand_boolean(random) ? 8 : 128;
                player->x += g_rand_int_range(random, -reach, reach);
                player->y += g_rand_int_range(random, -reach, reach);
                player->z = g_rand_int_range(random, 0, CITY_HEIGHT + 1);
            }
            tick_both(&state, &world, keys_to_held(rig_wander(random, 0)));
        }
        rig_scatter_city(game, random, round / 50.0);
    }
}

/* He starts on a pillar, beside a portal whose twin is on another. */
static Game *portal_game(GRand *random, int reach)
{
    Game *game = open_ground();
    Rescue *rescue = &game->levels.rescues[0];
    *rescue = (Rescue){.own = OWN_CHASERS, .goals = GOAL_ESCAPE, .thing_count = 2};
    Cell *start = &game->levels.start;
    start->z = g_rand_int_range(random, 0, CITY_HEIGHT + 1);
    const Cell near = {start->x + 1, start->y, start->z};
    const Cell far = {start->x + g_rand_int_range(random, -reach, reach),
                      start->y +
                          g_rand_int_range(random, 1, reach) * (g_rand_boolean(random) ? 1 : -1),
                      g_rand_int_range(random, 0, CITY_HEIGHT + 1)};
    const Cell cells[] = {*start, near, far};
    for (size_t i = 0; i < G_N_ELEMENTS(cells); i++)
        game->cities[0].columns[cells[i].y][cells[i].x] = (1 << cells[i].z) - 1;
    rescue->things[0] = (Thing){THING_PORTAL, 1, near};
    rescue->things[1] = (Thing){THING_PORTAL, 1, far};
    game->levels.controls = KEY_SCHEME_QAOP;
    return game;
}

TEST(camera, keeps_the_player_in_view_through_portals)
{
    static const SpectrumKey toward_the_portal[VIEW_COUNT] = {KEY_Q, KEY_O, KEY_A, KEY_P};
    g_autoptr(GRand) random = g_rand_new_with_seed(24);
    for (int round = 0; round < 6 * VIEW_COUNT; round++) {
        g_autoptr(Game) game = portal_game(random, round / VIEW_COUNT % 2 ? 7 : 60);
        g_autoptr(Spectrum) spectrum = rig_start(game);
        for (int turn = 0; turn < round % VIEW_COUNT; turn++) {
            rig_tick(spectrum, KEY_BIT(KEY_X));
            rig_tick(spectrum, 0);
        }
        bool has_passed = false;
        for (int tick = 0; tick < 10; tick++) {
            const KeySet keys = KEY_BIT(toward_the_portal[round % VIEW_COUNT]);
            rig_draw(spectrum, keys);
            const State state = memory_state(spectrum->memory);
            g_assert_true(is_wholly_in_view(&state, 0));
            assert_view_is_expected(spectrum, game, 0);
            const Cell cell = object_cell(state.objects);
            has_passed |= !memcmp(&cell, &game->levels.rescues[0].things[1].cell, sizeof cell);
            rig_tick(spectrum, keys);
        }
        g_assert_true(has_passed);
    }
}

static void watch_proof(const Proof *proof, gpointer data)
{
    const World *world = data;
    g_assert_nonnull(proof->keys);
    const int machine_view = proof->index % VIEW_COUNT;
    g_autoptr(Playtest) test = g_memdup2(proof->opening, sizeof *test);
    for (int view = 0; view < VIEW_COUNT; view++) {
        State state = playtest_state(proof->opening);
        for (guint tick = 0; tick < proof->keys->len; tick++) {
            const HeldKeys held = g_array_index(proof->keys, HeldKeys, tick);
            g_assert_false(held & HELD_SPACE);
            const HeldKeys keys = held | (tick ? 0 : view_keys[view]);
            tick_both(&state, world, keys);
            if (view != machine_view)
                continue;
            playtest_tick(test, NULL, keys_from_held(keys));
            const State by_machine = playtest_state(test);
            g_assert_cmpmem(&by_machine, sizeof by_machine, &state, sizeof state);
        }
        g_assert_true(state_is_won(&state));
    }
}

TEST(camera, keeps_the_player_in_view_in_every_proof_of_the_starter)
{
    g_autoptr(Game) game = following_game();
    g_autoptr(GameFile) file = game_file_new_open(game, NULL);
    g_autoptr(Spots) spots = spots_new_for(game, NULL);
    World world = world_from_rescue(game, 0);
    const Proving proving = {file, game, NULL, spots, .on_proof = watch_proof, .data = &world};
    g_assert_true(prover_run(&proving, NULL, NULL));
}

TEST(camera, shows_more_ahead_than_behind_and_is_still_in_a_jump)
{
    enum { SETTLING_TICKS = 4, JUMP_TICKS = 8 };
    g_autoptr(Game) game = open_ground();
    const World world = world_from_rescue(game, 0);
    State state = first_state(game, &world);
    for (int ant = OBJECT_FIRST_ANT; ant < OBJECT_COUNT; ant++)
        state.objects[ant].stun = STUN_PARALYSED;
    for (int round = 0; round < VIEW_COUNT * FACING_COUNT; round++) {
        tick_both(&state, &world, view_keys[round / FACING_COUNT] | HELD_M | HELD_V);
        for (int tick = 1; tick < SETTLING_TICKS; tick++)
            tick_both(&state, &world, HELD_V);
        g_assert_cmpint(cells_in_view(&state, 1), >, cells_in_view(&state, -1));

        /* Standing or walking, the origin goes just as far as he does. */
        for (int tick = 0; tick < 2 * JUMP_TICKS; tick++) {
            const State before = state;
            tick_both(&state, &world,
                      (tick % JUMP_TICKS ? 0 : HELD_C) | (tick < JUMP_TICKS ? 0 : HELD_V));
            g_assert_cmpint(state.variables.origin_x - before.variables.origin_x, ==,
                            state.objects->x - before.objects->x);
            g_assert_cmpint(state.variables.origin_y - before.variables.origin_y, ==,
                            state.objects->y - before.objects->y);
        }
    }
}

static bool is_ink(const Spectrum *spectrum, int x, int y)
{
    return spectrum->memory[SCREEN_ADDRESS + screen_bitmap_offset(x / 8, y)] >> (7 - x % 8) & 1;
}

static void assert_outlined(Spectrum *spectrum, ObjectIndex person, bool is_outlined)
{
    const Area stamp = stamp_ahead(rig_variables(spectrum), &rig_objects(spectrum)[person], 0);
    for (int y = 0; y < SPRITE_SIDE; y++)
        for (int x = 0; x < SPRITE_SIDE; x++) {
            const bool is_inside = MIN(x, y) > 2 && MAX(x, y) < 13;
            g_assert_cmpint(is_ink(spectrum, stamp.x + x, stamp.y + y), ==,
                            !(is_outlined && is_inside));
        }
}

/* Everyone is a black square, in a tunnel of black blocks. */
TEST(camera, outlines_the_player_and_the_found_friend)
{
    g_autoptr(Game) game = open_ground();
    for (int y = 0; y < SPRITE_SIDE; y++)
        for (int x = 0; x < SPRITE_SIDE; x++) {
            const bool is_square = MIN(x, y) >= 2 && MAX(x, y) <= 13;
            for (int i = 0; i < SPRITE_COUNT; i++)
                sprite_set_pixel(&game->sprites[i], x, y, is_square ? PIXEL_INK : PIXEL_CLEAR);
            for (int i = 0; i < BLOCK_PICTURE_COUNT && block_hexagon_contains(x, y); i++)
                sprite_set_pixel(&game->blocks[i], x, y, PIXEL_INK_UNMASKED);
        }
    memset(&game->cities[0], 2, sizeof game->cities[0]);
    rescue_set_spots(&game->levels.rescues[0], &(Cell){64, 58, 0}, 1);
    g_autoptr(Spectrum) spectrum = rig_start(game);
    assert_outlined(spectrum, OBJECT_PLAYER, true);
    assert_outlined(spectrum, OBJECT_FRIEND, false);
    rig_objects(spectrum)[OBJECT_FRIEND].state = FRIEND_FOUND;
    rig_tick(spectrum, 0);
    assert_outlined(spectrum, OBJECT_FRIEND, true);

    game->levels.camera = CAMERA_CLASSIC;
    g_autoptr(Spectrum) classic = rig_start(game);
    rig_tick(classic, KEY_BIT(KEY_SPACE));
    assert_outlined(classic, OBJECT_PLAYER, false);
}

TEST(camera, holds_a_pace_of_16_through_the_starter_city)
{
    enum { PACE = 16, SECONDS = 100, TICKS = SECONDS * PACE, MOST_FRAMES = 4 };
    g_autoptr(GRand) random = g_rand_new_with_seed(22);
    g_autoptr(Game) game = following_game();
    game->levels.pace = PACE;
    g_autoptr(Spectrum) spectrum = rig_start(game);
    const uint64_t first = spectrum->frames;
    int late = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        rig_meddle(spectrum, game, tick);
        const uint64_t before = spectrum->frames;
        rig_tick(spectrum, rig_wander(random, 0) &
                               ~keys_from_held(HELD_SPACE | HELD_ENTER | HELD_P | HELD_0));
        late += spectrum->frames - before > MOST_FRAMES;
    }
    g_test_message("%d of %d ticks were late", late, TICKS);
    g_assert_cmpint(late, <=, TICKS / 100);
    g_assert_cmpfloat_with_epsilon((spectrum->frames - first) / 50.0, SECONDS, 1);
}

TEST(camera, seldom_tears_the_view_and_never_the_player)
{
    enum { TICKS = 400 };
    g_autoptr(Game) game = following_game();
    game->levels.pace = 16;
    const Tears tears = beam_watch_wandering(game, TICKS);
    g_assert_cmpint(tears.player_changes, >, TICKS / 2);
    g_assert_cmpint(tears.of_player, ==, 0);
    g_assert_cmpint(tears.of_view, <, TICKS / 10);
}
