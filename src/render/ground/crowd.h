/* The people, ants and grenade that a view from the ground shows. */
#pragma once

#include "game/levels.h"
#include "render/ground/place.h"

/* What the radar makes of a figure. */
typedef enum { BLIP_NONE, BLIP_ANT, BLIP_FRIEND } Blip;

typedef struct {
    Place feet;
    Object object; /* only its base, pose and facing count */
    Blip blip;
} GroundFigure;

enum { CROWD_LIMIT = 256 };

typedef struct {
    GroundFigure figures[CROWD_LIMIT];
    int count;
} Crowd;

/* The ants at their homes, the player at the start and a friend at every spot. */
void crowd_from_levels(Crowd *crowd, const Levels *levels);

/* Everyone but the player, `part` of the way through the tick that led from `before` to `after`. */
void crowd_from_tick(Crowd *crowd, const State *before, const State *after, double part);
