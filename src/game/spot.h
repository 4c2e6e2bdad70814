/* How the rescue spots are numbered. */
#pragma once

#include "game/levels.h"

enum { SPOT_MAX_COUNT = 1 + (RESCUE_MAX_COUNT - 1) * SPOTS_PER_RESCUE };

/* Both count from 0. */
typedef struct {
    int rescue, spot;
} SpotId;

/* Spots are also numbered straight through, from 0. */
static inline int spot_index(SpotId id)
{
    return id.rescue ? 1 + (id.rescue - 1) * SPOTS_PER_RESCUE + id.spot : 0;
}

static inline SpotId spot_id(int index)
{
    return index ? (SpotId){1 + (index - 1) / SPOTS_PER_RESCUE, (index - 1) % SPOTS_PER_RESCUE}
                 : (SpotId){0, 0};
}

static inline int spot_count(const Levels *levels)
{
    return levels->rescue_count
               ? spot_index((SpotId){MIN(levels->rescue_count, RESCUE_MAX_COUNT), 0})
               : 0;
}

static inline Cell spot_cell(const Levels *levels, int index)
{
    return levels->rescues[spot_id(index).rescue].spots[spot_id(index).spot];
}
