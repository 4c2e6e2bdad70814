#include "render/ground/crowd.h"

#include "game/attempt.h"

G_STATIC_ASSERT(CROWD_LIMIT >= 1 + ANT_COUNT + RESCUE_MAX_COUNT * SPOTS_PER_RESCUE);

static void add(Crowd *crowd, Cell cell, Object object, Blip blip)
{
    crowd->figures[crowd->count++] =
        (GroundFigure){place_on_voxel(voxel_of_cell(cell)), object, blip};
}

void crowd_from_levels(Crowd *crowd, const Levels *levels)
{
    crowd->count = 0;
    add(crowd, levels->start, (Object){.base = FRAME_BOY, .facing = FACING_Y_DOWN}, BLIP_NONE);
    for (int ant = 0; ant < ANT_COUNT; ant++)
        add(crowd, levels->ant_homes[ant], (Object){.base = FRAME_ANT}, BLIP_ANT);
    for (int rescue = 0; rescue < MIN(levels->rescue_count, RESCUE_MAX_COUNT); rescue++)
        for (int spot = 0; spot < rescue_spot_count(&levels->rescues[rescue]); spot++)
            add(crowd, levels->rescues[rescue].spots[spot],
                (Object){.base = FRAME_GIRL, .pose = POSE_ARMS_OUT}, BLIP_FRIEND);
}

void crowd_from_tick(Crowd *crowd, const State *before, const State *after, double part)
{
    crowd->count = 0;
    for (ObjectIndex i = OBJECT_FRIEND; i < OBJECT_COUNT; i++) {
        const Object *object = &after->objects[i];
        Place from = place_on_voxel(voxel_of_cell(object_cell(&before->objects[i])));
        add(crowd, object_cell(object), *object,
            i == OBJECT_FRIEND    ? BLIP_FRIEND
            : i == OBJECT_GRENADE ? BLIP_NONE
                                  : BLIP_ANT);
        Place *feet = &crowd->figures[crowd->count - 1].feet;
        *feet = place_between(from, *feet, part);
    }
}
