/* The open engine against the host's rules, on random levels with chasers, things and goals. One
 * machine plays attempt after attempt, so each must also undo the last. */
#include "engine/layout.h"
#include "game/attempt.h"
#include "game/whole/world.h"
#include "playtest/keys.h"
#include "rules/coverage.h"
#include "rules/lock_step.h"
#include "support/games.h"
#include "support/test.h"

enum {
    LEVEL_COUNT = 12,
    FULL_GAME_COUNT = 10,
    ATTEMPTS_PER_GAME = LEVEL_COUNT + 2,
    TICKS_PER_ATTEMPT = 100,
    YARD_SIDE = 9 /* everything is in this corner of the city, so that things happen */
};

#define ONE_IN(n) (g_rand_int_range(random, 0, n) == 0)

static void build_yard(City *city, GRand *random, bool is_raised)
{
    static const uint8_t columns[] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 3, 2};
    memset(city, 0, sizeof *city);
    for (int y = 0; y <= YARD_SIDE; y++) {
        for (int x = 0; x <= YARD_SIDE; x++) {
            uint8_t column = columns[g_rand_int_range(random, 0, G_N_ELEMENTS(columns))];
            if (x == YARD_SIDE || y == YARD_SIDE)
                column = 7;
            city->columns[y][x] = !is_raised ? column : ONE_IN(9) ? 0 : column << 1 | 1;
        }
    }
}

/* Mostly on the ground or a roof, but now and then in a block, in the air or beyond the walls. */
static Cell random_place(const City *city, GRand *random)
{
    Cell cell = {g_rand_int_range(random, -ONE_IN(4), YARD_SIDE),
                 g_rand_int_range(random, 0, YARD_SIDE), 0};
    while (city_has_block(city, cell.x, cell.y, cell.z))
        cell.z++;
    if (ONE_IN(12))
        cell.z = g_rand_int_range(random, 0, CITY_HEIGHT + 1);
    return cell;
}

static void place_things(Rescue *rescue, const City *city, GRand *random)
{
    static const int counts[] = {4, 12, 30, THING_MAX_COUNT};
    rescue->thing_count = counts[g_rand_int_range(random, 0, G_N_ELEMENTS(counts))];
    const int links = ONE_IN(2) ? 1 : LINK_COUNT;
    const bool has_exit = ONE_IN(2);
    for (int i = 0; i < rescue->thing_count; i++) {
        const ThingKind kind = g_rand_int_range(random, 0, THING_EXIT + has_exit);
        Thing thing = {kind, 0, random_place(city, random)};
        if (thing_number_limit(kind))
            thing.number =
                kind == THING_SIGN ? MESSAGE_COUNT + 1 : 1 + g_rand_int_range(random, 0, links);
        if (kind == THING_FLIP && thing.cell.z && ONE_IN(2))
            thing.cell.z--;
        rescue->things[i] = thing;
    }
    if (ONE_IN(2))
        rescue->things[0] = (Thing){THING_KEY, 1, rescue->start};
}

static void place_chasers(Rescue *rescue, const City *city, GRand *random)
{
    static const int counts[] = {0, 1, 2, 6, 12, CHASER_MAX_COUNT};
    rescue->own |= OWN_CHASERS;
    rescue->chaser_count = counts[g_rand_int_range(random, 0, G_N_ELEMENTS(counts))];
    for (int i = 0; i < rescue->chaser_count; i++)
        rescue->chasers[i] =
            (Chaser){g_rand_int_range(random, 0, CHASER_KIND_COUNT), g_rand_int_range(random, 0, 6),
                     g_rand_int_range(random, 0, FACING_COUNT), random_place(city, random)};
}

static void make_level(Game *game, int number, bool has_things, GRand *random)
{
    Rescue *rescue = &game->levels.rescues[number];
    *rescue = (Rescue){.own = OWN_START, .city = number % game_city_count(game)};
    const City *city = game_city_of(game, number);
    rescue->start = random_place(city, random);
    rescue_set_number(rescue, LEVEL_AMMO, ONE_IN(2) ? 252 : 3);
    rescue_set_number(rescue, LEVEL_ENERGY, ONE_IN(4) ? 4 : 100);
    rescue_set_number(rescue, LEVEL_TIME, ONE_IN(4) ? 30 : 9990);
    if (number) { /* the first is classic */
        const int goals = !ONE_IN(4) ? 1 << g_rand_int_range(random, 0, 4)
                                     : g_rand_int_range(random, 1, GOAL_ALL + 1);
        rescue->goals = goals == GOAL_RESCUE ? 0 : goals;
        if (!ONE_IN(8))
            place_chasers(rescue, city, random);
        if (has_things)
            place_things(rescue, city, random);
    }
    if (rescue_has_friend(rescue))
        rescue->spots[0] = random_place(city, random);
}

/* The first has no things, and so the engine's smaller build. */
static Game *random_game(int number, GRand *random)
{
    Game *game = test_template(TEMPLATE_STARTER);
    shorten_messages(game, SAYING_LAST, random);
    Levels *levels = &game->levels;
    levels->pace = 0;
    levels->ant_period = 3;
    levels->tweaks = number * 3 % 8;
    levels->camera = number % 2;
    levels->rescue_count = LEVEL_COUNT;
    game->last_city = number % 4 >= 2;
    for (int city = 0; city < game_city_count(game); city++)
        build_yard(&game->cities[city], random, (number + city) % 2 == 0);
    for (int ant = 0; ant < ANT_COUNT; ant++)
        levels->ant_homes[ant] = random_place(&game->cities[0], random);
    for (int level = 0; level < LEVEL_COUNT; level++)
        make_level(game, level, number != 0, random);
    return game;
}

static void run_to(Playtest *test, KeySet keys, uint16_t address)
{
    test->spectrum.keys = keys;
    g_assert_true(spectrum_run(&test->spectrum, NULL, STOPS(address), 60ULL * SPECTRUM_HZ));
}

static Cell choose_aim(const Rescue *rescue, const State *state, GRand *random)
{
    if (rescue->thing_count && !ONE_IN(6))
        return rescue->things[g_rand_int_range(random, 0, rescue->thing_count)].cell;
    if (rescue_has_friend(rescue) && state->objects[OBJECT_FRIEND].state == FRIEND_LOST)
        return rescue->spots[0];
    return (Cell){ONE_IN(3) ? -3 : g_rand_int_range(random, 0, YARD_SIDE),
                  g_rand_int_range(random, 0, YARD_SIDE)};
}

/* A step that brings him nearer, or else a jump. */
static HeldKeys keys_toward(Cell aim, const State *state, const World *world)
{
    const HeldKeys turns[] = {0, HELD_TURN_UP(world->tweaks), HELD_TURN_UP(world->tweaks),
                              HELD_TURN_DOWN(world->tweaks)};
    const Object *player = &state->objects[OBJECT_PLAYER];
    const int8_t dx = aim.x - object_cell(player).x, dy = aim.y - object_cell(player).y;
    const Facing facing = abs(dx) > abs(dy) ? (dx > 0 ? FACING_X_UP : FACING_X_DOWN)
                                            : (dy > 0 ? FACING_Y_UP : FACING_Y_DOWN);
    const int turn = (facing - player->facing) & 3;
    if (turn == 2)
        return turns[turn];
    State next = *state;
    const TickEvents events = simulation_tick(&next, world, turns[turn] | HELD_V);
    const bool is_stuck = !events.messages && !memcmp(next.objects, player, sizeof(Position));
    return turns[turn] | (is_stuck ? HELD_C : HELD_V);
}

static void play_attempt(Playtest *test, const Game *game, int level, GRand *random,
                         GHashTable *counts)
{
    const City *city = game_city_of(game, level);
    const World world = world_from_rescue(game, level);
    const Attempt attempt = attempt_from_levels(&game->levels, level, 0);
    *(EngineControl *)(test->spectrum.memory + ENGINE_CONTROL) = (EngineControl){.rescue = level};
    test->spectrum.cpu.pc = ENGINE_BEGIN;
    run_to(test, 0, ENGINE_AT_SET_UP);
    /* Classic ants begin where the machine has left them. */
    State state = attempt.goals ? (State){0} : playtest_state(test);
    simulation_begin(&state, &world, &attempt);
    run_to(test, 0, ENGINE_AT_ANY_KEY);
    run_to(test, KEY_BIT(KEY_L), ENGINE_AT_TICK);
    assert_in_step(test, &state, city, 0);

    TickEvents events = {0};
    Cell aim = {0};
    for (int tick = 1; tick <= TICKS_PER_ATTEMPT && !events.ended; tick++) {
        const State before = state;
        const Cell cell = object_cell(&state.objects[OBJECT_PLAYER]);
        if (tick == 1 || ONE_IN(15) || (cell.x == aim.x && cell.y == aim.y))
            aim = choose_aim(&game->levels.rescues[level], &state, random);
        const HeldKeys keys = ONE_IN(5) ? random_keys(random) : keys_toward(aim, &state, &world);
        events = simulation_tick(&state, &world, keys);
        g_assert_cmpint(playtest_tick(test, NULL, keys_from_held(keys)), ==,
                        events.ended ? TICK_ENDED : TICK_DONE);
        assert_in_step(test, &state, city, tick);
        if (attempt.goals)
            coverage_add_own(counts, &world, &before, &state, events);
    }
}

TEST(lock_step, own_levels_on_the_open_engine)
{
    const int game_count = g_test_slow() ? 20 * FULL_GAME_COUNT : FULL_GAME_COUNT;
    g_autoptr(GHashTable) counts = coverage_new();
    for (int number = 0; number < game_count; number++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(number);
        g_autofree Game *game = random_game(number, random);
        g_autoptr(GError) error = NULL;
        g_autoptr(GameFile) file = game_file_new_open(game, &error);
        g_assert_no_error(error);
        g_autoptr(Playtest) test = playtest_new(file, NULL, NULL, &(Start){0}, &error);
        g_assert_no_error(error);
        for (int attempt = 0; attempt < ATTEMPTS_PER_GAME; attempt++)
            play_attempt(test, game, (attempt + 1) % LEVEL_COUNT, random, counts);
    }
    coverage_assert_full(counts);
}
