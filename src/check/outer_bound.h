/* Every place where the player could ever be, however the chasers are herded, stacked or blown up.
 * It errs only on the side of too much, so what lies beyond it is out of reach for certain. */
#pragma once

#include "check/survey.h"

/* Until the friend is found, or else with the friend to climb on. The caller frees it. */
Heights *outer_bound_new(const Survey *survey, bool with_friend);

/* False in a classic level whose ants never move, and so stay wherever the tape has them. */
bool outer_bound_holds(const Scenario *scenario);

/* The bound does not cover the ground beyond the fence. */
static inline bool outer_bound_excludes(const Heights *bound, Cell cell)
{
    return city_contains(cell.x, cell.y) && !heights_have(bound, cell);
}
