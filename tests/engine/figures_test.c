/* Levels with their own chasers and things, against the host's painter. */
#include "engine/crowd.h"
#include "game/attempt.h"
#include "rules/in_memory.h"
#include "rules/place.h"
#include "spectrum/screen.h"
#include "support/expected_view.h"
#include "support/games.h"
#include "support/test.h"

static void add_every_chaser(Game *game, GRand *random)
{
    for (int i = 0; i < CHASER_MAX_COUNT; i++)
        crowd_add_chasers(game, random, i % CHASER_KIND_COUNT, 1);
}

static void add_every_thing(Game *game, GRand *random)
{
    static const int counts[THING_KIND_COUNT] = {
        [THING_TREASURE] = 6, [THING_AMMO] = 2,   [THING_ENERGY] = 2,  [THING_TIME] = 2,
        [THING_KEY] = 8,      [THING_DOOR] = 12,  [THING_SWITCH] = 10, [THING_FLIP] = 15,
        [THING_PORTAL] = 4,   [THING_SPIKES] = 1, [THING_SIGN] = 1,    [THING_EXIT] = 1,
    };
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++)
        crowd_add_things(game, random, kind, counts[kind]);
    Rescue *rescue = &game->levels.rescues[0];
    g_assert_cmpint(rescue->thing_count, ==, THING_MAX_COUNT);
    for (int i = 0; i < THING_MAX_COUNT; i += 3)
        rescue->things[i].cell.z = g_rand_int_range(random, 0, CITY_HEIGHT + 1);
}

/* One treasure is out of reach, so that it is never won. */
static Game *full_level(GRand *random, int floor, double density, bool has_things)
{
    Game *game = crowd_game(floor);
    City blocks;
    test_random_city(&blocks, random, density);
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++)
            game->cities[0].columns[y][x] |= blocks.columns[y][x];
    Rescue *rescue = &game->levels.rescues[0];
    rescue_set_goals(rescue, has_things ? GOAL_RESCUE | GOAL_COLLECT : GOAL_RESCUE | GOAL_CLEAR);
    rescue->spots[0] = crowd_cell(game, random);
    add_every_chaser(game, random);
    if (has_things) {
        add_every_thing(game, random);
        rescue->things[0].cell = (Cell){0, 0, CITY_HEIGHT - 1};
    }
    test_random_art(game, random);
    return game;
}

static void assert_city_is_unspoilt(const Spectrum *spectrum, const Game *game)
{
    City city;
    memcpy(&city, spectrum->memory + ADDRESS_CITY, sizeof city);
    memory_flip_level(spectrum->memory, city.columns);
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++)
            g_assert_cmphex(city.columns[y][x] & COLUMN_FULL, ==, game->cities[0].columns[y][x]);
}

typedef struct {
    int taken, opened, flipped;
} Changes;

static void count_changes(Changes *changes, const Rescue *rescue, const State *before,
                          const State *after)
{
    changes->flipped += before->progress.switches != after->progress.switches;
    for (int i = 0; i < rescue->thing_count; i++) {
        int *count = rescue->things[i].kind == THING_DOOR ? &changes->opened : &changes->taken;
        *count += state_is_gone(before, i) != state_is_gone(after, i);
    }
}

static void put_player_before_a_thing(Object *player, const Game *game, GRand *random)
{
    const Rescue *rescue = &game->levels.rescues[0];
    Cell cell = crowd_cell(game, random);
    if (rescue->thing_count)
        cell = rescue->things[g_rand_int_range(random, 1, rescue->thing_count)].cell;
    cell.x -= FACING_DX(player->facing);
    cell.y -= FACING_DY(player->facing);
    object_move_to(player, cell);
    player->stun = player->fall = 0;
}

static void play_and_compare(const Game *game, GRand *random, Changes *changes)
{
    enum { TICKS_IN_ONE_PLACE = 3 };
    g_autoptr(Spectrum) spectrum = rig_start(game);
    for (int tick = 0; tick < (g_test_thorough() ? 3000 : 300); tick++) {
        crowd_keep_going(spectrum);
        if (tick % TICKS_IN_ONE_PLACE == 0)
            put_player_before_a_thing(rig_objects(spectrum), game, random);
        static const SpectrumKey view_keys[] = {KEY_SPACE, KEY_ENTER, KEY_P, KEY_0};
        KeySet keys = rig_wander(random, 0);
        if (tick % 30 == 0)
            keys |= KEY_BIT(view_keys[tick / 30 % VIEW_COUNT]);
        const State before = memory_state(spectrum->memory);
        rig_draw(spectrum, keys);
        assert_view_is_expected(spectrum, game, 0);
        g_assert_true(rig_tick(spectrum, keys));
        const State after = memory_state(spectrum->memory);
        count_changes(changes, &game->levels.rescues[0], &before, &after);
    }
    assert_city_is_unspoilt(spectrum, game);
}

TEST(figures, chasers_and_things_in_play)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(31);
    Changes changes = {0};
    for (int round = 0; round < 6; round++) {
        g_autoptr(Game) game = full_level(random, round % 3, round * 0.015, round < 4);
        game->levels.camera = round % 2 ? CAMERA_FOLLOW : CAMERA_CLASSIC;
        play_and_compare(game, random, &changes);
    }
    g_assert_cmpint(changes.taken, >, 10);
    g_assert_cmpint(changes.opened, >, 2);
    g_assert_cmpint(changes.flipped, >, 10);
}

static void move_some_objects(State *state, const Game *game, GRand *random, int one_in)
{
    for (int i = 0; i < state_object_count(state); i++) {
        if (g_rand_int_range(random, 0, one_in))
            continue;
        Cell cell = crowd_cell(game, random);
        cell.z = g_rand_int_range(random, 0, CITY_HEIGHT + 3);
        if (g_rand_int_range(random, 0, 4) == 0)
            cell = object_cell(&state->objects[g_rand_int_range(random, 0, OBJECT_COUNT)]);
        object_move_to(&state->objects[i], cell);
        state->objects[i].facing = g_rand_int(random);
    }
}

/* In blocks, on each other and over the view's edges, while the rest stand still. */
static void compare_anywhere(const Game *game, GRand *random)
{
    g_autoptr(Spectrum) spectrum = rig_start(game);
    for (int round = 0; round < (g_test_thorough() ? 10000 : 300); round++) {
        State state = memory_state(spectrum->memory);
        Variables *variables = &state.variables;
        if (round % 20 == 0) {
            variables->view = round / 20 % VIEW_COUNT;
            const int u = g_rand_int_range(random, -18, 12), v = g_rand_int_range(random, 4, 34);
            const Position start = position_from_cell(game->levels.start);
            variables->origin_x = start.x - VIEW_DX(variables->view, u, v);
            variables->origin_y = start.y - VIEW_DY(variables->view, u, v);
        } else if (g_rand_boolean(random)) {
            variables->origin_x += g_rand_int_range(random, -2, 3);
            variables->origin_y += g_rand_int_range(random, -2, 3);
        }
        state.objects[OBJECT_FRIEND].state = round / 7 % 2;
        move_some_objects(&state, game, random, round % 3 ? 12 : 2);
        memory_set_state(spectrum->memory, &state);
        g_assert_true(spectrum_call(spectrum, NULL, ENGINE_DRAW, RIG_BUDGET));
        assert_view_is_expected(spectrum, game, 0);
    }
    assert_city_is_unspoilt(spectrum, game);
}

TEST(figures, crowds_anywhere)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(32);
    for (int round = 0; round < 4; round++) {
        g_autoptr(Game) game = full_level(random, 0, 0.08, round < 2);
        game->levels.tweaks = TWEAK_ROOF_JUMP;
        game->levels.camera = round % 2 ? CAMERA_FOLLOW : CAMERA_CLASSIC;
        compare_anywhere(game, random);
    }
}

TEST(figures, a_classic_level_looks_the_same_in_a_game_with_things)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(33);
    g_autoptr(Game) game = rig_game();
    rig_scatter_city(game, random, 0.1);
    game->levels.camera = CAMERA_FOLLOW;
    game->levels.start = (Cell){CITY_SIDE / 2, CITY_SIDE / 2, CITY_HEIGHT};
    Rescue *second = &game->levels.rescues[1];
    second->things[second->thing_count++] = (Thing){.kind = THING_TREASURE};
    compare_anywhere(game, random);
}

TEST(figures, two_ants_in_one_place_uncover_the_block_behind)
{
    g_autoptr(Game) game = rig_game();
    memset(&game->cities[0], 1, sizeof game->cities[0]);
    game->levels.camera = CAMERA_FOLLOW;
    game->levels.start = (Cell){CITY_SIDE / 2, CITY_SIDE / 2, 1};
    g_autoptr(Spectrum) spectrum = rig_start(game);
    for (int ant = OBJECT_FIRST_ANT; ant < OBJECT_COUNT; ant++) {
        State state = memory_state(spectrum->memory);
        object_move_to(&state.objects[ant], (Cell){CITY_SIDE / 2 + 4, CITY_SIDE / 2, 1});
        memory_set_state(spectrum->memory, &state);
        g_assert_true(spectrum_call(spectrum, NULL, ENGINE_DRAW, RIG_BUDGET));
        assert_view_is_expected(spectrum, game, 0);
    }
}

/* Looked at between any two instructions, each byte is as it was or as it will be. Returns how many
 * changed. */
static int tick_without_flicker(Spectrum *spectrum, KeySet keys)
{
    g_autoptr(Spectrum) before = spectrum_copy(spectrum);
    g_autoptr(Spectrum) after = spectrum_copy(spectrum);
    rig_tick(after, keys);
    spectrum->keys = keys;
    int changes = 0;
    do {
        /* The engine writes to the screen through these two only. */
        const uint16_t targets[] = {spectrum->cpu.hl, spectrum->cpu.de};
        spectrum_run(spectrum, NULL, NO_STOPS, 1);
        for (size_t i = 0; i < G_N_ELEMENTS(targets); i++) {
            const uint16_t at = targets[i];
            if (at >> 12 == SCREEN_ADDRESS >> 12 && spectrum->memory[at] != before->memory[at]) {
                g_assert_cmphex(spectrum->memory[at], ==, after->memory[at]);
                before->memory[at] = spectrum->memory[at];
                changes++;
            }
        }
    } while (spectrum->cpu.pc != ENGINE_AT_TICK);
    rig_assert_same_view(before, after);
    return changes;
}

TEST(figures, do_not_flicker_in_the_starter)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    g_autoptr(Game) game = rig_game();
    g_autoptr(Spectrum) spectrum = rig_start(game);
    int changes = 0;
    for (int tick = 190; tick < 225; tick++) {
        rig_meddle(spectrum, game, tick);
        changes += tick_without_flicker(spectrum,
                                        tick == 220 ? KEY_BIT(KEY_ENTER) : rig_wander(random, 0));
    }
    g_assert_cmpint(changes, >, 5000);
}

TEST(figures, do_not_flicker_in_a_crowd)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(34);
    g_autoptr(Game) game = crowd_game(1);
    add_every_chaser(game, random);
    crowd_add_things(game, random, THING_FLIP, 8);
    crowd_add_things(game, random, THING_SWITCH, 24);
    crowd_add_things(game, random, THING_KEY, 32);
    game->levels.camera = CAMERA_FOLLOW;
    game->levels.pace = 4;
    g_autoptr(Spectrum) spectrum = rig_start(game);
    int changes = 0;
    for (int tick = 0; tick < 8; tick++) {
        crowd_keep_going(spectrum);
        changes += tick_without_flicker(spectrum, rig_wander(random, 0));
    }
    g_assert_cmpint(changes, >, 3000);
}
