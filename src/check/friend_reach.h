/* Where the friend can go, if the player is always there to lead. */
#pragma once

#include "check/survey.h"

/* One of the player's graphs, with the friend's moves. */
Graph friend_graph(const Survey *survey, const Graph *players);

/* From the spots, and from wherever the player can be. The caller frees it. */
Range *friend_range_new(const Survey *survey, const Graph *players, const Range *players_range,
                        const Cell *spots, int count);

/* In a level that is not classic. It errs on the side of yes. */
bool friend_has_way_out(const Survey *survey, Cell spot);
