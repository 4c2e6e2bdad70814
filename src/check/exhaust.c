#include "check/exhaust.h"
#include "check/state_key.h"
#include "check/visits.h"
#include "check/vitals.h"

enum {
    SLOT_BITS = 18,
    MOST_STATES = 1 << (SLOT_BITS - 1),
    ALL_FUSES = HELD_S | HELD_D | HELD_F | HELD_G
};

typedef struct {
    const World *world;
    bool throws;
    StateKey key;
    GArray *visits;
    size_t effort;
    bool skipped_throws;
    bool may_last; /* some way might go on for as long as the clock does */
    int last_tick_alive;
    uint32_t slots[1 << SLOT_BITS]; /* a hash table of visits: an index plus one */
} Trial;

static uint32_t *slot_for(Trial *trial, const State *state)
{
    uint32_t index = state_key_hash(&trial->key, state) >> (64 - SLOT_BITS);
    while (trial->slots[index] &&
           !state_key_equal(&trial->key, state,
                            &visits_at(trial->visits, trial->slots[index] - 1)->state))
        index = (index + 1) % G_N_ELEMENTS(trial->slots);
    return &trial->slots[index];
}

/* A state that comes again can only have more time if it wasted less of a pick-up's. */
static void add_if_new(Trial *trial, const Visit *visit)
{
    const bool alive = !state_is_defeated(&visit->state);
    uint32_t *slot = slot_for(trial, &visit->state);
    const Visit *same = *slot ? visits_at(trial->visits, *slot - 1) : NULL;
    if (alive) {
        trial->last_tick_alive = MAX(trial->last_tick_alive, visit->tick);
        trial->may_last |=
            (same && same->tick != visit->tick) || state_ticks_left(&visit->state) == 1;
    }
    if (!same || (alive && state_ticks_left(&visit->state) > state_ticks_left(&same->state)))
        *slot = g_array_append_vals(trial->visits, visit, 1)->len;
}

/* Both turning keys at once do nothing, and the view keys change only the view. */
static GArray *try_every_key(Trial *trial, uint32_t index)
{
    const HeldKeys down = HELD_TURN_DOWN(trial->world->tweaks),
                   up = HELD_TURN_UP(trial->world->tweaks);
    const HeldKeys turns[] = {0, down, up}, moves[] = {0, HELD_C, HELD_V, HELD_C | HELD_V};
    const bool burning = visits_at(trial->visits, index)->state.variables.fuse;
    for (guint i = 0; i < G_N_ELEMENTS(turns) * G_N_ELEMENTS(moves); i++) {
        const HeldKeys keys = turns[i / G_N_ELEMENTS(moves)] | moves[i % G_N_ELEMENTS(moves)];
        for (int fuse = 0; fuse <= ALL_FUSES; fuse += HELD_S) {
            Visit next;
            const bool ended = visits_play(trial->visits, index, trial->world, keys | fuse, &next);
            trial->effort++;
            if (state_is_won(&next.state))
                return visits_keys_to(trial->visits, &next);
            if (!ended)
                add_if_new(trial, &next);
            /* Ammo that is picked up in a tick might be thrown in it. */
            const bool can_throw = !burning && (fuse || next.state.variables.ammo.low);
            trial->skipped_throws |= can_throw && !trial->throws;
            if (!can_throw || !trial->throws)
                break;
        }
    }
    return NULL;
}

static Exhaustion try_every_way(Trial *trial, const State *start, size_t effort,
                                GCancellable *cancellable)
{
    g_autoptr(GArray) visits = trial->visits = visits_new(start);
    memset(trial->slots, 0, sizeof trial->slots);
    *slot_for(trial, start) = 1;
    trial->effort = 0;
    for (uint32_t index = 0; index < visits->len; index++) {
        if (trial->effort > effort || visits->len > MOST_STATES ||
            g_cancellable_is_cancelled(cancellable))
            return (Exhaustion){0};
        GArray *keys = try_every_key(trial, index);
        if (keys)
            return (Exhaustion){keys};
    }
    return (Exhaustion){.complete = true,
                        .eaten_by = trial->may_last ? 0 : trial->last_tick_alive + 1};
}

Exhaustion exhaust_attempt(const World *world, const State *start, size_t effort,
                           GCancellable *cancellable)
{
    g_autofree Trial *trial = g_new0(Trial, 1);
    trial->world = world;
    trial->may_last = state_ticks_left(start) <= 1;
    state_key_init(&trial->key, start);
    /* Grenades multiply the states, and most wins need none. */
    const Exhaustion unarmed = try_every_way(trial, start, effort, cancellable);
    trial->throws = unarmed.complete && trial->skipped_throws;
    return trial->throws ? try_every_way(trial, start, effort, cancellable) : unarmed;
}
