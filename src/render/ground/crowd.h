/* The people, chasers, things and grenade that a view from the ground shows. */
#pragma once

#include "game/showing.h"
#include "render/ground/place.h"

/* What the radar makes of a figure. */
typedef enum { BLIP_NONE, BLIP_ANT, BLIP_FRIEND, BLIP_THING } Blip;

typedef struct {
    Place feet;
    Object object; /* only its base, pose and facing count; a thing's frame is its base */
    Blip blip;
} GroundFigure;

enum { CROWD_LIMIT = 256 };

typedef struct {
    Voxel at;
    int number;
} CrowdFlip;

typedef struct {
    GroundFigure figures[CROWD_LIMIT];
    int count;
    CrowdFlip flips[THING_MAX_COUNT]; /* each is also a figure, for the radar alone */
    int flip_count;
} Crowd;

/* All that a map shows, where it starts. */
void crowd_from_levels(Crowd *crowd, const Levels *levels, Showing showing);

/* All that is left in `level` but the player, `part` of the way through the tick that led from
 * `before` to `after`. */
void crowd_from_tick(Crowd *crowd, const Rescue *level, const State *before, const State *after,
                     double part);
