/* A level as a small graph: the cheapest walk from each stop of its Lattice to the others. No walk
 * passes through a gate's column or a switch, so a walk is the same in every phase. They are found
 * as they are asked for, so each thread needs its own. */
#pragma once

#include "check/least_costs.h"

typedef struct {
    uint32_t stop;
    uint32_t trail; /* for walks_trace() */
    int cost, ticks, bites;
} Walk;

typedef struct Walks Walks;

/* Borrows the lattice, and adds stops to it. */
Walks *walks_new(Lattice *lattice);
void walks_free(Walks *walks);

/* Makes the targets the places where any of these are entered or seen. */
void walks_aim(Walks *walks, ThingSet things, Sights sights);

/* No way from the stop to a target costs less. NO_TARGET_COST if there is none. */
int walks_least_cost(Walks *walks, uint32_t stop, Phase phase);

/* Of Walk, the cheapest first. Some may end in a place that is solid in this phase. */
const GArray *walks_all_from(Walks *walks, uint32_t stop, Phase phase);

/* Begins a search for the nearest target, which asks for the walks from each stop that it comes
 * to, with what it has `spent` to get there. */
void walks_begin_search(Walks *walks);

/* These may lack any by which a target would cost more than `horizon` in all, and any that is no
 * better than one that the search has had in this phase. They last until the next call. */
const GArray *walks_onward(Walks *walks, uint32_t stop, Phase phase, int spent, int horizon);

/* Puts the Edges of one of those before those in `edges`. */
void walks_trace(const Walks *walks, uint32_t trail, GArray *edges);
