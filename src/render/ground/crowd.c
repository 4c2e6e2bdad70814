#include "render/ground/crowd.h"

#include "game/attempt.h"
#include "game/marker.h"

G_STATIC_ASSERT(CROWD_LIMIT >= G_SIZEOF_MEMBER(MarkerList, markers) / sizeof(Marker));

static void add(Crowd *crowd, Cell cell, Object object, Blip blip)
{
    crowd->figures[crowd->count++] =
        (GroundFigure){place_on_voxel(voxel_of_cell(cell)), object, blip};
}

static void add_thing(Crowd *crowd, Thing thing)
{
    enum { FRAME_WITHOUT_PICTURE = FRAME_AMMO_BOX - 1 };
    const int index = sprite_index_of_thing(thing);
    const uint8_t base = index < 0 ? FRAME_WITHOUT_PICTURE : sprite_frame_of_index(index);
    add(crowd, thing.cell, (Object){.base = base}, BLIP_THING);
    if (thing.kind == THING_FLIP)
        crowd->flips[crowd->flip_count++] = (CrowdFlip){voxel_of_cell(thing.cell), thing.number};
}

static void add_chaser(Crowd *crowd, Chaser chaser)
{
    const uint8_t base = sprite_frame_of_index(sprite_index_of_chaser(chaser.kind));
    add(crowd, chaser.home, (Object){.base = base, .facing = chaser.facing}, BLIP_ANT);
}

void crowd_from_levels(Crowd *crowd, const Levels *levels, Showing showing)
{
    const MarkerList shown = markers_on_show(levels, showing, MARKER_NONE);
    crowd->count = crowd->flip_count = 0;
    for (const Marker *marker = shown.markers; marker < shown.markers + shown.count; marker++) {
        const Cell cell = marker_cell(levels, *marker);
        switch (marker_kind(*marker)) {
        case MARKER_KIND_START:
            add(crowd, cell, (Object){.base = FRAME_BOY, .facing = FACING_Y_DOWN}, BLIP_NONE);
            break;
        case MARKER_KIND_HOME: add_chaser(crowd, chaser_new(CHASER_ANT, cell)); break;
        case MARKER_KIND_CHASER:
            add_chaser(crowd, piece_to_chaser(marker_piece(levels, *marker)));
            break;
        case MARKER_KIND_THING:
            add_thing(crowd, piece_to_thing(marker_piece(levels, *marker)));
            break;
        default: add(crowd, cell, (Object){.base = FRAME_GIRL, .pose = POSE_ARMS_OUT}, BLIP_FRIEND);
        }
    }
}

void crowd_from_tick(Crowd *crowd, const Rescue *level, const State *before, const State *after,
                     double part)
{
    crowd->count = crowd->flip_count = 0;
    for (int i = 0; i < MIN(level->thing_count, after->progress.thing_count); i++)
        if (!state_is_gone(after, i))
            add_thing(crowd, level->things[i]);
    for (int i = OBJECT_FRIEND; i < state_object_count(after); i++) {
        const Object *object = &after->objects[i];
        if (!object_is_present(object))
            continue;
        Place from = place_on_voxel(voxel_of_cell(object_cell(&before->objects[i])));
        add(crowd, object_cell(object), *object,
            i == OBJECT_FRIEND    ? BLIP_FRIEND
            : i == OBJECT_GRENADE ? BLIP_NONE
                                  : BLIP_ANT);
        Place *feet = &crowd->figures[crowd->count - 1].feet;
        *feet = place_between(from, *feet, part);
    }
}
