/* How far the player is from having led the friend somewhere. */
#pragma once

#include "check/course.h"

typedef struct {
    const Course *player, *friend;
    const Course *to_friend; /* as they were before they were found */
    bool ends_beyond_walls;
    int stray_cost; /* where no way on is known */
} Escort;

Estimate escort_estimate(const Escort *escort, const State *state);
