/* The search's sense of direction: a guess at how far a state is from rescuing the friend at one
 * spot. It remembers what it works out, so each thread needs its own. */
#pragma once

#include "check/verdict.h"

typedef struct Guide Guide;

/* What each tick that is still to go adds to a distance. */
enum { TICK_DISTANCE = 2 };

typedef struct {
    int distance;       /* from the rescue */
    int harm;           /* what lost energy adds to that */
    uint32_t situation; /* equal for states that differ only in ways that seldom matter */
} Estimate;

typedef enum {
    AIM_AT_SPOT,  /* walk right up to the friend, if that can be done on foot */
    AIM_AT_SIGHT, /* go to the nearest place from which the friend is found */
    AIM_COUNT
} Aim;

/* Borrows `spots`. */
Guide *guide_new(const Spots *spots, int index, Aim aim);
void guide_free(Guide *guide);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Guide, guide_free)

Estimate guide_estimate(Guide *guide, const State *state);

/* What stands in the way, given the nearest state to the rescue that a search could find. */
Verdict guide_explain(Guide *guide, const State *nearest);
