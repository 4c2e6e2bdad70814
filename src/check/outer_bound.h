/* Every place where the player could ever be, however the chasers are herded, stacked or blown up.
 * It errs only on the side of too much, so what lies beyond it is out of reach for certain. */
#pragma once

#include "check/survey.h"

/* Until the friend is found, or else with the friend to climb on. The caller frees it. */
Heights *outer_bound_new(const Survey *survey, bool with_friend);

/* Both of them, each made when it is first needed. Start with only the survey set. */
typedef struct {
    const Survey *survey;
    Heights *made[2];
} OuterBounds;

void outer_bounds_clear(OuterBounds *bounds);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OuterBounds, outer_bounds_clear)

/* NULL in a classic level whose ants never move, and so stay wherever the tape has them. */
const Heights *outer_bounds_get(OuterBounds *bounds, bool with_friend);

/* Whether the player can never be in a cell, or never beyond the walls. */
bool outer_bounds_exclude(OuterBounds *bounds, Cell cell);
bool outer_bounds_are_walled_in(OuterBounds *bounds);
