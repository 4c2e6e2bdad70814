/* The cheapest ways from one stop of a Lattice to what a plan wants next, by Dijkstra's method over
 * its walks and the phases. It remembers the walks, so each thread needs its own Sweeper. */
#pragma once

#include "check/lattice.h"

/* The cheapest way to one stop in one phase. */
typedef struct {
    uint32_t stop, parent, trail;
    Phase phase;
    int cost, ticks, bites;
} Label;

typedef struct {
    GArray *labels;   /* of Label; the first is the start */
    GArray *arrivals; /* the indices of those at which something wanted is had, cheapest first */
} Sweep;

typedef struct {
    uint32_t stop;
    Phase phase;
    ThingSet things; /* that are wanted */
    Sights sights;
} Wish;

typedef struct Sweeper Sweeper;

/* Borrows the lattice, and adds stops to it. */
Sweeper *sweeper_new(Lattice *lattice);
void sweeper_free(Sweeper *sweeper);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sweeper, sweeper_free)

/* How many walks all its sweeps have weighed. */
gint64 sweeper_effort(const Sweeper *sweeper);

Sweep sweep_to_all(Sweeper *sweeper, Wish wish);

/* It has one arrival at most, and is much quicker. */
Sweep sweep_to_nearest(Sweeper *sweeper, Wish wish);

void sweep_clear(Sweep *sweep);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sweep, sweep_clear)

static inline const Label *sweep_label(const Sweep *sweep, uint32_t index)
{
    return &g_array_index(sweep->labels, Label, index);
}

/* Puts the Edges from a label's parent to it before those in `edges`. */
void sweeper_trace(const Sweeper *sweeper, const Label *label, GArray *edges);
