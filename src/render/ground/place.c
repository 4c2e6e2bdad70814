#include "render/ground/place.h"

#include <math.h>

Place place_on_voxel(Voxel voxel)
{
    return (Place){voxel.x + 0.5, voxel.y + 0.5, voxel.z};
}

Voxel place_voxel(Place place)
{
    return (Voxel){floor(place.x), floor(place.y), floor(place.z)};
}

Eye eye_in_voxel(Voxel voxel, double heading)
{
    Eye eye = {place_on_voxel(voxel), heading};
    eye.at.z += 0.5;
    return eye;
}

bool eye_equal(Eye a, Eye b)
{
    return a.at.x == b.at.x && a.at.y == b.at.y && a.at.z == b.at.z && a.heading == b.heading &&
           a.pitch == b.pitch;
}

Place place_between(Place from, Place to, double part)
{
    const double longest_step = 8;
    Place way = {to.x - from.x, to.y - from.y, to.z - from.z};
    if (fabs(way.x) + fabs(way.y) > longest_step)
        return to;
    return (Place){from.x + way.x * part, from.y + way.y * part, from.z + way.z * part};
}
