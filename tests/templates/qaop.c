#include "templates/qaop.h"

#include "engine/direct.h"
#include "rules/in_memory.h"
#include "spectrum/keyboard.h"

enum { THINGS_PAGE = 0x60, MEMORY_SIZE = 0x10000 };

typedef struct {
    const World *world;
    GArray *states;        /* after each tick of the proof */
    GArray *keys;          /* that have been found, from the last */
    GHashTable *dead_ends; /* of situation() */
    State end;
    uint8_t memory[MEMORY_SIZE]; /* where the direct controls look */
} Following;

static KeySet keys_of(uint8_t actions)
{
    static const SpectrumKey keys[] = {
        [ACTION_RIGHT] = KEY_P, [ACTION_LEFT] = KEY_O,  [ACTION_DOWN] = KEY_A,
        [ACTION_UP] = KEY_Q,    [ACTION_THROW] = KEY_M, [ACTION_JUMP] = KEY_SPACE};
    KeySet set = 0;
    for (Action action = 0; action < G_N_ELEMENTS(keys); action++)
        set |= actions >> action & 1 ? KEY_BIT(keys[action]) : 0;
    return set ? set : KEY_BIT(KEY_K);
}

static bool has_same_places(const State *a, const State *b)
{
    for (int i = 0; i < state_object_count(a); i++)
        if (memcmp(&a->objects[i], &b->objects[i], sizeof(Position)) != 0)
            return false;
    return true;
}

/* What may differ between two ways to the same places. */
static gpointer situation(guint tick, const State *state, Direct direct)
{
    const guint facing = state->objects[OBJECT_PLAYER].facing % FACING_COUNT;
    return GUINT_TO_POINTER(tick << 16 | direct.fuse << 8 | direct.unfinished << 2 | facing);
}

/* It has to go back at times, since a throw or a turn about must be begun some ticks ahead. */
static bool follow_from(Following *following, guint tick, const State *state, Direct direct)
{
    static const uint8_t ways[] = {0, ACTION_BIT(UP), ACTION_BIT(DOWN), ACTION_BIT(LEFT),
                                   ACTION_BIT(RIGHT)};
    static const uint8_t extras[] = {0, ACTION_BIT(JUMP), ACTION_BIT(THROW),
                                     ACTION_BIT(JUMP) | ACTION_BIT(THROW)};
    if (tick == following->states->len) {
        following->end = *state;
        return state_is_won(state);
    }
    if (!g_hash_table_add(following->dead_ends, situation(tick, state, direct)))
        return false;
    for (size_t extra = 0; extra < G_N_ELEMENTS(extras); extra++)
        for (size_t way = 0; way < G_N_ELEMENTS(ways); way++) {
            const uint8_t actions = ways[way] | extras[extra];
            Direct after = direct;
            State next = *state;
            memory_set_state(following->memory, state);
            simulation_tick(&next, following->world, direct_keys(&after, actions, actions));
            if (has_same_places(&next, &g_array_index(following->states, State, tick)) &&
                follow_from(following, tick + 1, &next, after)) {
                const KeySet keys = keys_of(actions);
                g_array_prepend_val(following->keys, keys);
                return true;
            }
        }
    return false;
}

static GArray *states_of(const World *world, State state, const GArray *proof)
{
    GArray *states = g_array_new(FALSE, FALSE, sizeof(State));
    for (guint tick = 0; tick < proof->len; tick++) {
        simulation_tick(&state, world, g_array_index(proof, HeldKeys, tick));
        g_array_append_val(states, state);
    }
    return states;
}

GArray *qaop_follow(const World *world, State *state, const GArray *proof)
{
    g_autoptr(GArray) states = states_of(world, *state, proof);
    g_autoptr(GArray) keys = g_array_new(FALSE, FALSE, sizeof(KeySet));
    g_autoptr(GHashTable) dead_ends = g_hash_table_new(NULL, NULL);
    Following following = {world, states, keys, dead_ends};
    uint8_t *memory = following.memory;
    memcpy(memory + ADDRESS_CITY, world->columns, CITY_SIDE * sizeof *world->columns);
    memory[ADDRESS_THINGS_PAGE] = THINGS_PAGE;
    memcpy(memory + memory_things_address(memory), world->things, sizeof world->things);
    if (!follow_from(&following, 0, state, (Direct){.tweaks = world->tweaks, .memory = memory}))
        return NULL;
    *state = following.end;
    return g_steal_pointer(&keys);
}
