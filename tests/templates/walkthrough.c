#include "templates/walkthrough.h"

#include "check/search.h"
#include "game/attempt.h"
#include "game/whole/world.h"
#include "templates/qaop.h"

enum { EFFORT = 8 << 20 };

/* Leaves `state` as the level ends. */
static WalkthroughLevel win(const Game *game, const Spots *spots, SpotId id, State *state)
{
    const World world = world_from_rescue(game, id.rescue);
    const Attempt attempt = attempt_from_levels(&game->levels, id.rescue, id.spot);
    simulation_begin(state, &world, &attempt);
    GArray *proof =
        search_rescue(&world, state, spots, spot_index(&game->levels, id), EFFORT, NULL, NULL);
    if (!proof)
        g_error("no keys win level %d at spot %d", id.rescue + 1, id.spot + 1);
    GArray *keys = qaop_follow(&world, state, proof);
    if (!keys)
        g_error("QAOP cannot follow the proof of level %d", id.rescue + 1);
    return (WalkthroughLevel){proof, keys, counter_value(state->variables.time)};
}

static GArray *win_every_level(const Game *game)
{
    g_assert_cmpint(rescue_spot_count(&game->levels.rescues[0]), <=, 1);
    g_assert_cmpint(game->levels.controls, ==, KEY_SCHEME_QAOP);
    g_autoptr(Spots) spots = spots_new_for(game, NULL);
    GArray *levels = g_array_new(FALSE, FALSE, sizeof(WalkthroughLevel));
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

const GArray *walkthrough_of(Template which)
{
    static GArray *found[TEMPLATE_COUNT];
    if (!found[which]) {
        g_autofree Game *game = g_new(Game, 1);
        template_load(which, game);
        found[which] = win_every_level(game);
    }
    return found[which];
}
