/* Which blocks make one building: those that touch, even at a corner, down to the floor that they
 * stand on. A floor is solid to the ground, with room to spare under the open sky. */
#pragma once

#include "game/city_edit/clip.h"

enum { BUILDING_ANY_BASE = -1 };

/* Adds to `building` the one that `block` is in, as far down as the height `base`. */
void building_find(City *building, const City *city, Voxel block, int base);

/* Whether `block` is in the open part of a wide floor. */
bool building_is_floor(const City *city, Voxel block);
