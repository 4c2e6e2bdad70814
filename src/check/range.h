/* The set of nodes that a figure can get to, or get away from. It is found a whole column at a
 * time and keeps no costs, which makes it several times quicker than a Field. Its graphs may have
 * no leads, and their portals, bars and exits are passed over. */
#pragma once

#include "check/graph.h"

typedef struct {
    uint16_t slots[SITE_COUNT]; /* as bits */
} Range;

static inline bool range_has(const Range *range, Node node)
{
    return range->slots[node_site(node)] >> node_slot(node) & 1;
}

static inline void range_add(Range *range, Node node)
{
    range->slots[node_site(node)] |= 1 << node_slot(node);
}

/* Those of its nodes in a column, as bits. */
static inline uint8_t range_heights(const Range *range, Site site)
{
    return range->slots[site] | range->slots[site] >> SLOT_ON_AIR;
}

/* Adds every node that can be got to from those in it. */
void range_spread(Range *range, const Graph *graph);

/* Fills an empty range with the nodes of `within` from which the figure can leave the city. */
void range_find_way_out(Range *range, const Graph *graph, const Range *within);

/* The heights in a column where the figure can stand on its own feet. */
uint8_t range_standing(const Range *range, const Graph *graph, Site site);

/* Those where it can be at all, if only in passing. The range has been spread. */
uint8_t range_passing(const Range *range, const Graph *graph, Site site);
