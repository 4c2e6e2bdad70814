/* The shortest ways to the spots of a classic survey, and back. */
#pragma once

#include "check/spots.h"

/* Both people's ways out, which the caller frees and the SpotWays borrow. */
typedef struct {
    WaysOut *on_foot, *with_ants;
} ClassicWays;

ClassicWays classic_ways_find(const Survey *survey, const Cell *spots, int count, SpotWays *ways);
