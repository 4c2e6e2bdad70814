/* How the spots of the rescues that are played are numbered. */
#pragma once

#include "game/levels.h"

enum { SPOT_MAX_COUNT = RESCUE_MAX_COUNT * SPOTS_PER_RESCUE, SPOT_NONE = -1 };

/* Both count from 0. */
typedef struct {
    int rescue, spot;
} SpotId;

int spot_count(const Levels *levels);

/* Spots are also numbered straight through, from 0. One that is not played has SPOT_NONE. */
int spot_index(const Levels *levels, SpotId id);

/* `index` is less than spot_count(). */
SpotId spot_id(const Levels *levels, int index);
Cell spot_cell(const Levels *levels, int index);

static inline bool spot_has_friend(const Levels *levels, int index)
{
    return rescue_has_friend(&levels->rescues[spot_id(levels, index).rescue]);
}

/* Where to look for it: its cell, or with no friend the start. */
static inline Cell spot_place(const Levels *levels, int index)
{
    return spot_has_friend(levels, index) ? spot_cell(levels, index)
                                          : levels_start_in(levels, spot_id(levels, index).rescue);
}
