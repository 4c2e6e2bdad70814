#include "game/spot.h"

static int count_before(const Levels *levels, int rescue)
{
    int count = 0;
    while (rescue-- > 0)
        count += rescue_spot_count(&levels->rescues[rescue]);
    return count;
}

int spot_count(const Levels *levels)
{
    return count_before(levels, MIN(levels->rescue_count, RESCUE_MAX_COUNT));
}

int spot_index(const Levels *levels, SpotId id)
{
    return id.rescue < levels->rescue_count && id.spot <= levels->rescues[id.rescue].last_spot
               ? count_before(levels, id.rescue) + id.spot
               : SPOT_NONE;
}

SpotId spot_id(const Levels *levels, int index)
{
    SpotId id = {0, index};
    while (id.spot > levels->rescues[id.rescue].last_spot)
        id.spot -= rescue_spot_count(&levels->rescues[id.rescue++]);
    return id;
}

Cell spot_cell(const Levels *levels, int index)
{
    const SpotId id = spot_id(levels, index);
    return levels->rescues[id.rescue].spots[id.spot];
}
