/* Where a fix should move something that is badly placed: the nearest cell that suits it. Each
 * returns false if there is none. */
#pragma once

#include "check/spots.h"

/* One that can be reached, with an ant if `ant_will_do`, and left. */
bool better_place_for_spot(const SpotWays *ways, Cell spot, bool ant_will_do, Cell *better);

/* One with a way out of the city; or, in a level that is not classic, any floor that is free. */
bool better_place_for_start(const Survey *survey, Cell *better);

/* A free floor that can be reached on foot, with a way out if there is one anywhere. */
bool better_place_for_thing(const Survey *survey, Cell cell, Cell *better);

/* One that the player reaches on foot, where no chaser lives, and not close to the start. In a
 * classic level it is on the ground, if there is any such. */
bool better_place_for_chaser(const Survey *survey, int index, Cell *better);
