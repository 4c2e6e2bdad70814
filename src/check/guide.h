/* The search's sense of direction: a guess at how far a state is from rescuing the friend at one
 * spot. It remembers what it works out, so each thread needs its own. */
#pragma once

#include "check/spots.h"

typedef struct Guide Guide;

typedef struct {
    int cost;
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
