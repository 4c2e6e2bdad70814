#include "check/replay.h"
#include "playtest/keys.h"
#include "rules/place.h"

GArray *proof_key_sets(const GArray *keys)
{
    GArray *sets = g_array_sized_new(FALSE, FALSE, sizeof(KeySet), keys->len);
    for (guint tick = 0; tick < keys->len; tick++) {
        KeySet set = keys_from_held(g_array_index(keys, HeldKeys, tick));
        g_array_append_val(sets, set);
    }
    return sets;
}

static bool is_player_in_sight(const State *state)
{
    enum { MARGIN = 3 }; /* places; a figure at the very edge is cut off */
    const Object *player = &state->objects[OBJECT_PLAYER];
    const int8_t dx = (int8_t)(player->x - state->variables.origin_x);
    const int8_t dy = (int8_t)(player->y - state->variables.origin_y);
    const int view = state->variables.view, u = VIEW_U(view, dx, dy), v = VIEW_V(view, dx, dy);
    const int row = PLACE_ROW(u, v, player->z), column = PLACE_COLUMN(u, v);
    return MIN(row, column) >= MARGIN && MAX(row, column) < PLACE_COUNT - MARGIN;
}

/* The classic camera does not follow a player who jumps or falls, and a proof is for watching too.
 * The key that centres the view changes nothing else. */
static void keep_player_in_sight(const World *world, State state, GArray *keys)
{
    for (guint tick = 0; tick < keys->len; tick++) {
        HeldKeys *held = &g_array_index(keys, HeldKeys, tick);
        State next = state;
        simulation_tick(&next, world, *held);
        if (!is_player_in_sight(&next))
            *held |= HELD_SPACE;
        simulation_tick(&state, world, *held);
    }
}

/* Under PACE_TURNS the game goes on only while a key is held, and this one only moves the view. */
static void hold_key_to_wait(GArray *keys)
{
    for (guint tick = 0; tick < keys->len; tick++)
        if (!g_array_index(keys, HeldKeys, tick))
            g_array_index(keys, HeldKeys, tick) = HELD_SPACE;
}

void proof_make_playable(const World *world, const State *start, int pace, GArray *keys)
{
    if (pace == PACE_TURNS)
        hold_key_to_wait(keys);
    if (world->camera == CAMERA_CLASSIC)
        keep_player_in_sight(world, *start, keys);
}

static bool stand_alike(const State *a, const State *b)
{
    for (int index = 0; index < state_object_count(a); index++)
        if (memcmp(&a->objects[index], &b->objects[index], sizeof(Position)) != 0)
            return false;
    return true;
}

static int energy_lost(const State *before, const State *after)
{
    const Variables *old = &before->variables, *now = &after->variables;
    return MAX(old->player_energy.low - now->player_energy.low, 0) +
           MAX(old->friend_energy.low - now->friend_energy.low, 0);
}

Verdict proof_replay(const Playtest *opening, const World *world, const GArray *keys,
                     GCancellable *cancellable)
{
    g_autoptr(Playtest) test = g_memdup2(opening, sizeof *opening);
    State by_rules = playtest_state(test), by_machine = by_rules;
    int bites = 0;
    TickResult result = TICK_DONE;
    guint tick = 0, alike = 0;
    while (tick < keys->len && result == TICK_DONE && !g_cancellable_is_cancelled(cancellable)) {
        HeldKeys held = g_array_index(keys, HeldKeys, tick++);
        result = playtest_tick(test, NULL, keys_from_held(held));
        const State before = by_machine;
        by_machine = playtest_state(test);
        bites += energy_lost(&before, &by_machine);
        simulation_tick(&by_rules, world, held);
        alike += alike + 1 == tick && stand_alike(&by_rules, &by_machine);
    }
    if (tick == keys->len && result == TICK_ENDED && state_is_won(&by_machine))
        return (Verdict){VERDICT_PROVED, tick, .bites = bites};
    return (Verdict){VERDICT_DISAGREED, MIN(alike + 1, tick)};
}
