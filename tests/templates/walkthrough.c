#include "templates/walkthrough.h"

#include "check/prover.h"
#include "check/search.h"
#include "game/attempt.h"

enum { EFFORT = 8 << 20 };

static void clear_level(gpointer level)
{
    g_array_unref(((WalkthroughLevel *)level)->keys);
}

/* Leaves `state` as the level ends. */
static WalkthroughLevel win(const Game *game, const Spots *spots, SpotId id, State *state)
{
    const World world = world_from_rescue(game, id.rescue);
    const Attempt attempt = attempt_from_levels(&game->levels, id.rescue, id.spot);
    simulation_begin(state, &world, &attempt);
    g_autoptr(GArray) keys =
        search_rescue(&world, state, spots, spot_index(&game->levels, id), EFFORT, NULL, NULL);
    if (!keys)
        g_error("no keys win level %d at spot %d", id.rescue + 1, id.spot + 1);
    for (guint tick = 0; tick < keys->len; tick++) {
        HeldKeys *held = &g_array_index(keys, HeldKeys, tick);
        *held = *held ? *held : HELD_SPACE; /* which takes a turn, and changes only the view */
        simulation_tick(state, &world, *held);
    }
    const Counter time = state->variables.time;
    return (WalkthroughLevel){proof_key_sets(keys), time.high << 8 | time.low};
}

GArray *walkthrough_new(const Game *game)
{
    g_assert_cmpint(rescue_spot_count(&game->levels.rescues[0]), <=, 1);
    g_autoptr(Spots) spots = spots_new_for(game, NULL);
    GArray *levels = g_array_new(FALSE, FALSE, sizeof(WalkthroughLevel));
    g_array_set_clear_func(levels, clear_level);
    State state = {0};
    WalkthroughLevel last = {0};
    for (int rescue = 0; rescue < game->levels.rescue_count; rescue++) {
        const int spot_count = MAX(rescue_spot_count(&game->levels.rescues[rescue]), 1);
        const SpotId id = {rescue, last.time_left % SPOTS_PER_RESCUE % spot_count};
        last = win(game, spots, id, &state);
        g_array_append_val(levels, last);
    }
    return levels;
}
