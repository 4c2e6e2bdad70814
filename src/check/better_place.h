/* Where a fix should move something that is badly placed: the nearest cell that suits it. Each
 * returns false if there is none. */
#pragma once

#include "check/spots.h"

/* One that can be reached, with an ant if `ant_will_do`, and left. */
bool better_place_for_spot(const Spots *spots, Cell spot, bool ant_will_do, Cell *better);

/* One with a way out of the city. */
bool better_place_for_start(const Survey *survey, Cell *better);

/* One on the open ground of the city, where no ant lives, and not close to the start. */
bool better_place_for_ant(const Survey *survey, Cell home, Cell *better);
