/* How far the player is from clearing a chaser: with a grenade, by landing on it, or by drawing a
 * zombie over an edge. It remembers what it works out, so each thread needs its own. */
#pragma once

#include "check/course.h"
#include "check/lattice.h"

typedef struct Hunt Hunt;

/* `course` leads to where the chasers were. Both are borrowed. */
Hunt *hunt_new(const Heights *blocks, const Course *course);
void hunt_free(Hunt *hunt);

/* Those that have not been cleared. */
Sights chasers_at_large(const State *state);

/* For the easiest of `chasers`, of which there is at least one. */
Estimate hunt_estimate(Hunt *hunt, const State *state, Sights chasers);

/* Whether a grenade that is thrown now might clear one. */
bool hunt_has_target(const State *state);
