/* The ways of a level that is not classic: a Plan's route, or else what stands in its way. */
#pragma once

#include "check/spots.h"

/* `index` is a spot of `levels`, in the level that the bounds and prospects are of. */
SpotWays planned_ways_find(OuterBounds *bounds, const Prospects *prospects, const Levels *levels,
                           int index);
