/* What a search reads from a State of the rules. */
#pragma once

#include "check/scenario.h"
#include "rules/simulation.h"

static inline Phase state_phase(const State *state)
{
    return state->progress.keys | state->progress.switches << LINK_COUNT;
}

/* That the clock has left, counting the one on which it runs out. */
static inline int state_ticks_left(const State *state)
{
    const Variables *variables = &state->variables;
    return (counter_value(variables->time) - 1) * TICKS_PER_TIME_UNIT + variables->divider;
}

/* Of both people. */
static inline int state_energy(const State *state)
{
    return state->variables.player_energy.low + state->variables.friend_energy.low;
}

/* A few more ticks follow, in which the level can still be won. */
static inline bool state_is_defeated(const State *state)
{
    return state->variables.ticks_left != TICKS_UNLIMITED;
}
