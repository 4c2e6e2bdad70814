/* The starter's curve, by the keys that play it through. */
#include "game/attempt.h"
#include "game/whole/world.h"
#include "support/games.h"
#include "support/test.h"
#include "templates/walkthrough.h"

static int nearest_ant(const State *state)
{
    const Object *player = &state->objects[OBJECT_PLAYER];
    int nearest = G_MAXINT;
    for (const Object *ant = &state->objects[OBJECT_FIRST_ANT]; ant < state->objects + OBJECT_COUNT;
         ant++)
        nearest =
            MIN(nearest, ABS((int8_t)(ant->x - player->x)) + ABS((int8_t)(ant->y - player->y)));
    return nearest;
}

static void assert_meets_an_ant(const Game *game, const GArray *keys)
{
    enum { CLOSE = 4 };
    const World world = world_from_rescue(game, 0);
    const Attempt attempt = attempt_from_levels(&game->levels, 0, 0);
    State state = {0};
    simulation_begin(&state, &world, &attempt);
    for (guint tick = 0; nearest_ant(&state) > CLOSE; tick++) {
        g_assert_cmpuint(tick, <, keys->len);
        simulation_tick(&state, &world, g_array_index(keys, HeldKeys, tick));
    }
}

TEST(starter, meets_an_ant_at_once_and_its_clock_comes_to_matter)
{
    enum { FEW = 3 };
    g_autofree Game *game = test_template(TEMPLATE_STARTER);
    const GArray *levels = walkthrough_of(TEMPLATE_STARTER);
    assert_meets_an_ant(game, g_array_index(levels, WalkthroughLevel, 0).proof);
    for (guint i = 0; i < levels->len; i++) {
        const double time = levels_number_in(&game->levels, i, LEVEL_TIME);
        const double share = 1 - g_array_index(levels, WalkthroughLevel, i).time_left / time;
        if (i < FEW)
            g_assert_cmpfloat(share, <, 0.12);
        if (i >= levels->len - FEW)
            g_assert_cmpfloat(share, >, 0.2);
        g_assert_cmpfloat(share, <, 0.5);
    }
}
