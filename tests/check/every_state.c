#include "check/every_state.h"

typedef struct {
    World world;
    bool has_random_chaser;
    GHashTable *seen;
    GArray *next; /* the States of the next tick */
    StateFunc visit;
    gpointer data;
} Flood;

/* The clock is left out since a state comes first with the most time that it can have. */
static GBytes *key_of(const Flood *flood, State state)
{
    Variables *variables = &state.variables;
    variables->origin_x = variables->origin_y = variables->divider = 0;
    variables->time = (Counter){0};
    if (!flood->has_random_chaser)
        memset(variables->random, 0, sizeof variables->random);
    for (int i = 0; i < state_object_count(&state); i++) {
        state.objects[i].facing %= FACING_COUNT;
        state.objects[i].pose = 0;
    }
    state.objects[OBJECT_PLAYER].flags &= ~(FLAG_JUMPING | FLAG_MOVING);
    return g_bytes_new(&state, state_size(&state));
}

static void reach(Flood *flood, const State *state, bool ended)
{
    if (!g_hash_table_add(flood->seen, key_of(flood, *state)))
        return;
    if (flood->visit)
        flood->visit(state, flood->data);
    if (!ended)
        g_array_append_vals(flood->next, state, 1);
}

/* Returns whether any keys win. */
static bool try_all_keys(Flood *flood, const State *from)
{
    const HeldKeys throws = HELD_S | HELD_D | HELD_F | HELD_G;
    const HeldKeys all = HELD_C | HELD_V | (from->variables.ammo.low ? throws : 0);
    const uint8_t tweaks = flood->world.tweaks;
    const HeldKeys turns[] = {0, HELD_TURN_DOWN(tweaks), HELD_TURN_UP(tweaks)};
    bool won = false;
    for (HeldKeys keys = 0; keys <= all; keys++)
        for (guint i = 0; !(keys & ~all) && i < G_N_ELEMENTS(turns); i++) {
            State state = *from;
            const bool ended = simulation_tick(&state, &flood->world, keys | turns[i]).ended;
            won |= state_is_won(&state);
            reach(flood, &state, ended);
        }
    return won;
}

EveryState every_state(const Game *game, guint most_states, StateFunc visit, gpointer data)
{
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    Flood flood = {world_from_rescue(game, 0), .seen = seen,
                   .next = g_array_new(FALSE, FALSE, sizeof(State)), visit, data};
    const Attempt attempt = attempt_from_levels(&game->levels, 0, 0);
    State start = {0};
    simulation_begin(&start, &flood.world, &attempt);
    for (int i = OBJECT_FIRST_ANT; i < state_object_count(&start); i++)
        flood.has_random_chaser |= object_chaser_kind(&start.objects[i]) <= CHASER_CLIMBER;
    reach(&flood, &start, state_is_won(&start));

    EveryState result = {.complete = true};
    for (int tick = 1; flood.next->len && result.complete && (visit || !result.quickest); tick++) {
        g_autoptr(GArray) states = flood.next;
        flood.next = g_array_new(FALSE, FALSE, sizeof(State));
        for (guint i = 0; i < states->len && result.complete; i++) {
            if (try_all_keys(&flood, &g_array_index(states, State, i)) && !result.quickest)
                result.quickest = tick;
            result.complete = g_hash_table_size(seen) < most_states;
        }
    }
    g_array_unref(flood.next);
    return result;
}
