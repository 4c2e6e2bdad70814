/* Where the friend is found from: a little way off, even through a wall or in mid-jump. */
#pragma once

#include "check/outer_bound.h"

/* The Nodes, of those that the player can reach, from which a friend at `spot` is found. */
GArray *spot_finding_nodes(const Survey *survey, Cell spot);

/* True only if that is certain. */
bool spot_is_never_found(OuterBounds *bounds, Cell spot);
