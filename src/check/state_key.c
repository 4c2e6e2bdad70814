#include "check/state_key.h"
#include <glib.h>

G_STATIC_ASSERT(_Alignof(State) == 1 && sizeof(State) % sizeof(uint64_t) == 0);

static bool has_random_chaser(const State *state)
{
    for (int index = OBJECT_FIRST_ANT; index < state_object_count(state); index++) {
        const ChaserKind kind = object_chaser_kind(&state->objects[index]);
        if (kind != CHASER_GUARD && kind != CHASER_ZOMBIE)
            return true;
    }
    return false;
}

/* A test plays on with all of these scrambled, and holds the rest to stay the same. */
static void leave_out_what_has_no_bearing(State *mask, const State *start)
{
    Variables *variables = &mask->variables;
    variables->origin_x = variables->origin_y = variables->view = 0;
    variables->time = (Counter){0};
    variables->divider = 0;
    if (!has_random_chaser(start))
        memset(variables->random, 0, sizeof variables->random);
    mask->progress.wanted_key = mask->progress.wanted = mask->progress.last_distance = 0;
    for (int index = 0; index < OBJECT_MAX_COUNT; index++) {
        mask->objects[index].facing = FACING_COUNT - 1;
        mask->objects[index].pose = 0;
    }
    mask->objects[OBJECT_PLAYER].flags &= ~(FLAG_JUMPING | FLAG_MOVING);
    mask->objects[OBJECT_FRIEND].last_distance = 0;
}

void state_key_init(StateKey *key, const State *start)
{
    key->word_count = state_size(start) / sizeof(uint64_t);
    memset(&key->mask, G_MAXUINT8, sizeof key->mask);
    leave_out_what_has_no_bearing(&key->mask.bits, start);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < STATE_WORDS; i++) {
        key->salts[i][0] = g_rand_int(random);
        key->salts[i][1] = g_rand_int(random);
    }
}

bool state_key_equal(const StateKey *key, const State *a, const State *b)
{
    for (int i = 0; i < key->word_count; i++)
        if (state_key_word(key, a, i) != state_key_word(key, b, i))
            return false;
    return true;
}
