/* Which of a level's things the player can have, and why not the rest. Whatever is not said to be
 * certain is so on foot or with one chaser as a step. */
#pragma once

#include "check/outer_bound.h"
#include "check/way_break.h"

typedef struct {
    ThingSet had;
    ThingSet impossible;  /* for certain */
    ThingSet self_locked; /* keys and switches that would be had if they had been already */
    ThingSet dead_ends;   /* treasures after which there is no way out */
    WayBreak breaks[THING_MAX_COUNT];
    bool has_way_out; /* or needs none */
    bool never_out;   /* for certain */
} Prospects;

/* The caller frees them. */
Prospects *prospects_new(OuterBounds *bounds);
