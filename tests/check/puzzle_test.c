#include "check/every_state.h"
#include "check/fixture.h"
#include "check/puzzle.h"
#include "check/search.h"
#include "game/whole/world.h"

enum { MOST_STATES = 4000, EFFORT = 1 << 18 };

typedef struct {
    int won, impossible, unknown;
    uint8_t goals_won;
} Tally;

static void compare_searches(guint32 seed, guint most_states, Tally *tally)
{
    g_autofree Game *game = puzzle_game(seed);
    const World world = world_from_rescue(game, 0);
    const State start = opening_state(game, &world, 0);
    const EveryState plain = every_state(game, most_states, NULL, NULL);
    if (state_is_won(&start) || (!plain.quickest && !plain.complete)) {
        tally->unknown++;
        return;
    }
    g_autoptr(Spots) spots = spots_of(game);
    Verdict failure = {0};
    g_autoptr(GArray) keys = search_rescue(&world, &start, spots, 0,
                                           EFFORT * (most_states / MOST_STATES), &failure, NULL);
    if (!keys != !plain.quickest)
        g_test_fail_printf("puzzle %u is won only by the %s", seed,
                           keys ? "prover" : "plain search");
    if (keys) {
        g_assert_cmpuint(keys_rescue_length(&world, &start, keys), ==, keys->len);
        g_assert_cmpint(keys->len, >=, plain.quickest);
        tally->goals_won |= rescue_goals(&game->levels.rescues[0]);
    }
    tally->won += keys != NULL;
    tally->impossible += failure.certain;
}

TEST(puzzles, the_prover_wins_those_that_a_plain_search_wins_and_no_others)
{
    const int count = g_test_slow() ? 1000 : 60;
    Tally tally = {0};
    for (int seed = 0; seed < count; seed++)
        compare_searches(seed, g_test_slow() ? 8 * MOST_STATES : MOST_STATES, &tally);
    g_test_message("%d won, %d shown to be impossible, %d too large", tally.won, tally.impossible,
                   tally.unknown);
    g_assert_cmpint(tally.won, >, count / 5);
    g_assert_cmpint(tally.impossible, >, count / 5);
    g_assert_cmphex(tally.goals_won, ==, GOAL_ALL);
}
