#include "check/every_state.h"

#include "game/whole/world.h"

/* States are numbered as they are met. */
typedef struct {
    State state;
    guint number;
} Numbered;

typedef struct {
    guint from, to;
} Step;

typedef struct {
    World world;
    bool has_random_chaser;
    GHashTable *seen; /* gives each one's number, from 1 */
    GArray *next;     /* of Numbered, for the next tick */
    GArray *steps;    /* of Step */
    GByteArray *wins; /* by number: whether it is won, or is known to lead there */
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

/* Returns its number. */
static guint reach(Flood *flood, const State *state, bool ended)
{
    g_autoptr(GBytes) key = key_of(flood, *state);
    const guint known = GPOINTER_TO_UINT(g_hash_table_lookup(flood->seen, key));
    if (known)
        return known - 1;
    const Numbered met = {*state, flood->wins->len};
    g_hash_table_insert(flood->seen, g_steal_pointer(&key), GUINT_TO_POINTER(met.number + 1));
    g_byte_array_append(flood->wins, &(guint8){state_is_won(state)}, 1);
    if (flood->visit)
        flood->visit(state, flood->data);
    if (!ended)
        g_array_append_val(flood->next, met);
    return met.number;
}

static bool has_hopeless_state(const Flood *flood)
{
    guint8 *wins = flood->wins->data;
    for (bool grew = true; grew;) {
        grew = false;
        for (guint i = flood->steps->len; i-- > 0;) {
            const Step step = g_array_index(flood->steps, Step, i);
            grew |= wins[step.to] && !wins[step.from];
            wins[step.from] |= wins[step.to];
        }
    }
    return memchr(wins, false, flood->wins->len);
}

/* Returns whether any keys win. */
static bool try_all_keys(Flood *flood, const Numbered *from)
{
    const HeldKeys throws = HELD_S | HELD_D | HELD_F | HELD_G;
    const HeldKeys all = HELD_C | HELD_V | (from->state.variables.ammo.low ? throws : 0);
    const uint8_t tweaks = flood->world.tweaks;
    const HeldKeys turns[] = {0, HELD_TURN_DOWN(tweaks), HELD_TURN_UP(tweaks)};
    bool won = false;
    for (HeldKeys keys = 0; keys <= all; keys++)
        for (guint i = 0; !(keys & ~all) && i < G_N_ELEMENTS(turns); i++) {
            State state = from->state;
            const bool ended = simulation_tick(&state, &flood->world, keys | turns[i]).ended;
            won |= state_is_won(&state);
            const Step step = {from->number, reach(flood, &state, ended)};
            g_array_append_val(flood->steps, step);
        }
    return won;
}

EveryState every_state(const Game *game, guint most_states, StateFunc visit, gpointer data)
{
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(Step));
    g_autoptr(GByteArray) wins = g_byte_array_new();
    Flood flood = {world_from_rescue(game, 0),
                   .seen = seen,
                   .next = g_array_new(FALSE, FALSE, sizeof(Numbered)),
                   steps,
                   wins,
                   visit,
                   data};
    const Attempt attempt = attempt_from_levels(&game->levels, 0, 0);
    State start = {0};
    simulation_begin(&start, &flood.world, &attempt);
    for (int i = OBJECT_FIRST_ANT; i < state_object_count(&start); i++)
        flood.has_random_chaser |= object_chaser_kind(&start.objects[i]) <= CHASER_CLIMBER;
    reach(&flood, &start, state_is_won(&start));

    EveryState result = {.complete = true};
    for (int tick = 1; flood.next->len && result.complete && (visit || !result.quickest); tick++) {
        g_autoptr(GArray) states = flood.next;
        flood.next = g_array_new(FALSE, FALSE, sizeof(Numbered));
        for (guint i = 0; i < states->len && result.complete; i++) {
            if (try_all_keys(&flood, &g_array_index(states, Numbered, i)) && !result.quickest)
                result.quickest = tick;
            result.complete = g_hash_table_size(seen) < most_states;
        }
    }
    result.trapped = visit && result.complete && has_hopeless_state(&flood);
    g_array_unref(flood.next);
    return result;
}
