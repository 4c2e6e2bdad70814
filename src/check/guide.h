/* The search's sense of direction: a guess at how far a state is from a win, by way of a list of
 * tasks. It remembers what it works out, so each thread needs its own. */
#pragma once

#include "check/tasks.h"
#include "check/verdict.h"

/* `task` is that of the state before, and 0 at the start. */
Estimate guide_estimate(Tasks *tasks, const State *state, int task);

bool guide_asks_for_grenade(const State *state);

/* What stands in the way, given the nearest state to a win that a search could find. */
Verdict guide_explain(Tasks *tasks, const State *nearest, int task);
