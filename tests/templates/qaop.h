/* A proof, which is in the original's keys, as it is played with QAOP. */
#pragma once

#include "rules/simulation.h"
#include <glib.h>

/* A KeySet for each HeldKeys of `proof`, which takes everyone to the same places. None is empty,
 * so each takes a turn. Leaves `state` as they end. NULL if QAOP cannot make those moves. */
GArray *qaop_follow(const World *world, State *state, const GArray *proof);
