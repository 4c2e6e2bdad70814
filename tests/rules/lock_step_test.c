/* The rules against the original's machine code, tick for tick. */
#include "check/search.h"
#include "game/attempt.h"
#include "game/whole/world.h"
#include "playtest/keys.h"
#include "playtest/launcher.h"
#include "rules/coverage.h"
#include "rules/lock_step.h"
#include "support/games.h"
#include "support/test.h"

#ifdef __SANITIZE_ADDRESS__
enum { GAME_COUNT = 4, TICKS_PER_GAME = 600 };
#else
enum { GAME_COUNT = 16, TICKS_PER_GAME = 3150 };
#endif
enum { FULL_RUN = 50000, THREAD_COUNT = 2, TICKS_PER_SCENE = 90 };

typedef struct {
    GameFile *file;
    int first_game;
    GHashTable *counts;
} Runner;

/* Every mix of tweaks, on the real city and on a random one. Most games have short messages, which
 * saves time and varies their calls of random. */
static void make_game(Game *game, int number, GRand *random)
{
    game->levels.tweaks = number / 2 % 8;
    if (number % 2) {
        test_random_city(&game->cities[0], random, g_rand_double_range(random, 0.04, 0.35));
        for (int ant = 0; ant < ANT_COUNT; ant++) {
            Cell home = game->levels.ant_homes[ant];
            game->cities[0].columns[home.y][home.x] = 0;
        }
    }
    if (number % 8)
        shorten_messages(game, MESSAGE_COUNT, random);
}

static Cell cell_near(GRand *random, Cell centre, int radius)
{
    return (Cell){centre.x + g_rand_int_range(random, -radius, radius + 1),
                  centre.y + g_rand_int_range(random, -radius, radius + 1), 0};
}

/* Gathers everyone somewhere, so that things happen. */
static void stage_scene(State *state, const Game *game, GRand *random)
{
    Cell centre = {g_rand_int_range(random, -4, 132), g_rand_int_range(random, -4, 132), 0};
    if (g_rand_int_range(random, 0, 3) == 0)
        centre.z = g_rand_int_range(random, 0, 7);
    Cell spot = cell_near(random, centre, 2);
    spot.z = centre.z;
    object_move_to(&state->objects[OBJECT_PLAYER], centre);
    object_move_to(&state->objects[OBJECT_FRIEND], spot);
    for (int index = OBJECT_FIRST_ANT; index < OBJECT_COUNT; index++) {
        Cell cell = cell_near(random, centre, 7);
        cell.x += (index - cell.x % ANT_COUNT) % ANT_COUNT; /* keeps the ants apart */
        if (!city_has_block(&game->cities[0], cell.x, cell.y, 0) && g_rand_int_range(random, 0, 4))
            object_move_to(&state->objects[index], cell);
    }
    if (g_rand_int_range(random, 0, 30) == 0)
        state->objects[OBJECT_PLAYER].flags |= FLAG_WEIGHTLESS;
    if (g_rand_int_range(random, 0, 30) == 0)
        state->objects[OBJECT_PLAYER].boom = 3;
    Variables *variables = &state->variables;
    variables->origin_x = state->objects[OBJECT_PLAYER].x + g_rand_int_range(random, -12, 13);
    variables->origin_y = state->objects[OBJECT_PLAYER].y - g_rand_int_range(random, 4, 28);
    if (g_rand_int_range(random, 0, 20) == 0) {
        variables->origin_x ^= 128;
        variables->origin_y ^= 128;
    }
    variables->ammo.low = g_rand_int_range(random, 0, 6);
    variables->player_energy.low = g_rand_int_range(random, 1, 12);
    variables->friend_energy.low = g_rand_int_range(random, 1, 8);
    variables->time = (Counter){g_rand_int_range(random, 0, 6), g_rand_int_range(random, 1, 40)};
    for (int i = 0; i < 4; i++)
        variables->random[i] = g_rand_int(random);
}

typedef struct {
    const Game *game;
    World world;
    Playtest test;
    State state;
    int ticks;
    GHashTable *counts;
} Pair;

static bool step_both(Pair *pair, HeldKeys keys)
{
    State before = pair->state;
    TickEvents events = simulation_tick(&pair->state, &pair->world, keys);
    g_assert_cmpint(playtest_tick(&pair->test, NULL, keys_from_held(keys)), ==,
                    events.ended ? TICK_ENDED : TICK_DONE);
    assert_in_step(&pair->test, &pair->state, &pair->game->cities[0], ++pair->ticks);
    coverage_add(pair->counts, &pair->world, &before, &pair->state, keys, events);
    return !events.ended;
}

/* Both sides set up their own attempt, with the ants where the tape has them. */
static void begin_both(Pair *pair, Launcher *launcher, GameFile *file, const Start *start)
{
    g_assert_true(
        launcher_start(launcher, file, pair->game, start, STAGE_TITLE, &pair->test, NULL));
    pair->state = playtest_state(&pair->test);
    Attempt attempt = attempt_from_levels(&pair->game->levels, start->rescue, start->spot);
    attempt.girl = start->girl;
    simulation_begin(&pair->state, &pair->world, &attempt);
    g_assert_true(launcher_start(launcher, file, pair->game, start, STAGE_PLAY, &pair->test, NULL));
    assert_in_step(&pair->test, &pair->state, &pair->game->cities[0], 0);
}

static void play_to_win(Pair *pair, int index)
{
    g_autoptr(Spots) spots = spots_new_for(pair->game, NULL);
    g_autoptr(GArray) keys =
        search_rescue(&pair->world, &pair->state, spots, index, 1 << 15, NULL, NULL);
    for (guint tick = 0; keys && tick < keys->len; tick++)
        step_both(pair, g_array_index(keys, HeldKeys, tick));
}

static void play_game(Runner *runner, Launcher *launcher, int number)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(number);
    g_autofree Game *game = g_memdup2(game_file_game(runner->file), sizeof(Game));
    make_game(game, number, random);
    g_autofree Pair *pair = g_new0(Pair, 1);
    pair->game = game;
    pair->world = world_from_rescue(game, 0);
    pair->counts = runner->counts;

    const int count = spot_count(&game->levels);
    const int index = count - 1 - number * 7 % count;
    const SpotId id = spot_id(&game->levels, index);
    Start start = {id.rescue, id.spot, .girl = number % 3 == 0};
    begin_both(pair, launcher, runner->file, &start);
    g_autoptr(Playtest) opening = g_memdup2(&pair->test, sizeof(Playtest));
    play_to_win(pair, index);

    while (pair->ticks < TICKS_PER_GAME) {
        pair->test = *opening;
        pair->state = playtest_state(opening);
        stage_scene(&pair->state, game, random);
        playtest_set_state(&pair->test, &pair->state);
        for (int tick = 0; tick < TICKS_PER_SCENE && step_both(pair, random_keys(random)); tick++)
            continue;
    }
}

static gpointer run_games(gpointer data)
{
    Runner *runner = data;
    g_autoptr(Launcher) launcher = launcher_new(NULL);
    for (int i = 0; i < GAME_COUNT / THREAD_COUNT; i++)
        play_game(runner, launcher, runner->first_game + i);
    return NULL;
}

TEST(lock_step, random_and_purposeful_play)
{
    g_autoptr(GameFile) file = test_real_file("ANTATTCK.TAP");
    if (!file)
        return;
    g_autoptr(GHashTable) first = coverage_new();
    g_autoptr(GHashTable) second = coverage_new();
    GThread *thread =
        g_thread_new("lock-step", run_games, &(Runner){file, GAME_COUNT / THREAD_COUNT, second});
    run_games(&(Runner){file, 0, first});
    g_thread_join(thread);

    coverage_merge(first, second);
    if (GAME_COUNT * TICKS_PER_GAME >= FULL_RUN)
        coverage_assert_full(first);
}
