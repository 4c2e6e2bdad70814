/* A level as a small graph: the cheapest walk from each stop of its Lattice to the others. No walk
 * passes through a gate's column or a switch, so a walk is the same in every phase. They are found
 * as they are asked for, so each thread needs its own. */
#pragma once

#include "check/lattice.h"

typedef struct {
    uint32_t stop;
    uint32_t trail; /* for walks_trace() */
    int cost, ticks, bites;
} Walk;

typedef struct Walks Walks;

/* Borrows the lattice, and adds stops to it. */
Walks *walks_new(Lattice *lattice);
void walks_free(Walks *walks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Walks, walks_free)

/* Makes the targets the places where any of these are entered or seen. */
void walks_aim(Walks *walks, ThingSet things, Sights sights);

/* No way from the stop to a target costs less. */
int walks_least_cost(Walks *walks, uint32_t stop, Phase phase);

enum { ANY_COST = G_MAXINT };

/* Of Walk, the cheapest first: all by which a target might be got to for `reach` or less, and
 * perhaps more. With a reach near ANY_COST that is all that there are. Some may end in a place that
 * is solid in this phase. It lasts until the next call. */
const GArray *walks_from(Walks *walks, uint32_t stop, Phase phase, int reach);

/* Puts the Edges of one of those before those in `edges`. */
void walks_trace(const Walks *walks, uint32_t trail, GArray *edges);
