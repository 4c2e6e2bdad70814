#include "check/fixture.h"
#include "check/puzzle.h"
#include "check/state_key.h"
#include "game/whole/world.h"

/* The clock is scrambled too, but never so that it runs out. */
static void scramble_what_is_left_out(State *state, const StateKey *key, GRand *random)
{
    uint8_t *bytes = (uint8_t *)state;
    const uint8_t *mask = (const uint8_t *)&key->mask;
    for (size_t i = 0; i < state_size(state); i++)
        bytes[i] ^= g_rand_int(random) & ~mask[i];
    state->variables.time.high |= 1;
    state->variables.time.high %= 32;
    state->variables.view %= VIEW_COUNT;
    state->progress.wanted %= state->progress.thing_count + 1;
}

static void play_scrambled(const Game *game, GRand *random)
{
    const World world = world_from_rescue(game, 0);
    State state = opening_state(game, &world, 0);
    state.variables.time.high = 1;
    state.variables.player_energy.low = state.variables.friend_energy.low = 30;
    StateKey key;
    state_key_init(&key, &state);
    for (int tick = 0, ended = false; tick < 200 && !ended; tick++) {
        const guint32 half = g_rand_int(random);
        const HeldKeys keys = half & g_rand_int(random) & (tick % 16 ? ~0x1E : ~0);
        State twin = state;
        scramble_what_is_left_out(&twin, &key, random);
        ended = simulation_tick(&state, &world, keys | (tick % 3 ? HELD_V : 0)).ended;
        g_assert_cmpint(simulation_tick(&twin, &world, keys | (tick % 3 ? HELD_V : 0)).ended, ==,
                        ended);
        g_assert_true(state_key_equal(&key, &state, &twin));
        g_assert_cmphex(state_key_hash(&key, &state), ==, state_key_hash(&key, &twin));
    }
}

TEST(state_key, what_it_leaves_out_has_no_bearing_on_the_rest)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int seed = 0; seed < (g_test_slow() ? 5000 : 100); seed++) {
        g_autofree Game *game = seed % 20 ? puzzle_game(seed) : rough_game(seed);
        game->levels.camera = seed / 20 % 2;
        play_scrambled(game, random);
    }
}

TEST(state_key, every_other_bit_tells_states_apart)
{
    g_autofree Game *game = bare_game((Cell){60, 110, 0});
    const World world = world_from_rescue(game, 0);
    const State state = opening_state(game, &world, 0);
    StateKey key;
    state_key_init(&key, &state);
    for (size_t bit = 0; bit < 8 * state_size(&state); bit++) {
        State other = state;
        ((uint8_t *)&other)[bit / 8] ^= 1 << bit % 8;
        const bool counts = ((const uint8_t *)&key.mask)[bit / 8] >> bit % 8 & 1;
        g_assert_cmpint(state_key_equal(&key, &state, &other), ==, !counts);
        g_assert_cmpint(state_key_hash(&key, &state) == state_key_hash(&key, &other), ==, !counts);
    }
}
