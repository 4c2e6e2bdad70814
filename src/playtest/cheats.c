#include "playtest/cheats.h"

#include "rules/simulation.h"
#include <glib.h>

static bool is_defeated(const Variables *variables)
{
    return variables->player_energy.low == 0 || variables->friend_energy.low == 0 ||
           counter_value(variables->time) == 0;
}

/* A flag that the game does not use tells these ants from those that the player has paralysed. */
static void keep_still(Object *ant, bool still)
{
    if (still && !ant->boom && ant->stun != STUN_PARALYSED) {
        ant->stun = STUN_PARALYSED;
        ant->flags |= FLAG_KEPT_STILL;
    } else if (!still && ant->flags & FLAG_KEPT_STILL) {
        ant->stun = 0;
        ant->flags &= ~FLAG_KEPT_STILL;
    }
}

void cheats_apply(Cheats cheats, const Levels *levels, int rescue, State *state)
{
    /* Two, so that the last of them is never spent. */
    enum { LEAST = 2 };
    Variables *variables = &state->variables;
    const bool was_defeated = is_defeated(variables);
    if (cheats & CHEAT_TIME) {
        const uint16_t time = MAX(levels_number_in(levels, rescue, LEVEL_TIME), LEAST);
        variables->time = counter_from(time);
    }
    if (cheats & CHEAT_ENERGY)
        variables->player_energy.low = variables->friend_energy.low =
            MAX(levels_number_in(levels, rescue, LEVEL_ENERGY), LEAST);
    if (cheats & CHEAT_AMMO)
        variables->ammo.low = MAX(levels_number_in(levels, rescue, LEVEL_AMMO), LEAST);
    /* A blast takes all the energy at once, and has begun the countdown to the end already. */
    if (was_defeated && !is_defeated(variables) && !state_is_won(state))
        variables->ticks_left = TICKS_UNLIMITED;

    for (int i = OBJECT_FIRST_ANT; i < state_object_count(state); i++)
        keep_still(&state->objects[i], cheats & CHEAT_STILL_ANTS);
}
