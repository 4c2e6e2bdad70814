/* Points and eyes in the world of render/projection.h, where a block is a cube of side 1. */
#pragma once

#include "game/box.h"
#include <glib.h>

typedef struct {
    double x, y, z;
} Place;

typedef struct {
    Place at;       /* above the ground */
    double heading; /* degrees: 0 looks toward y+1, and 90, a turn to the left, toward x+1 */
    double pitch;   /* degrees above the horizon, less than 90 either way */
} Eye;

enum { QUARTER_TURN = 90 }; /* degrees */

static inline double radians(double degrees)
{
    return degrees * (G_PI / 180);
}

/* From the middle of `voxel`, looking level. */
Eye eye_in_voxel(Voxel voxel, double heading);

bool eye_equal(Eye a, Eye b);

/* The middle of the voxel's floor. */
Place place_on_voxel(Voxel voxel);
Voxel place_voxel(Place place);

/* `part` of the way from one to the other. What has gone further than a step, by going home or
 * round the world, is there at once. */
Place place_between(Place from, Place to, double part);
