/* From each vertex of a Lattice, the cost of getting to the nearest target if every gate were as it
 * suits. No way in any phase is cheaper, so a flood may leave out what these put beyond its reach.
 */
#pragma once

#include "check/lattice.h"

enum { NO_TARGET_COST = G_MAXINT / 2 };

typedef struct LeastCosts LeastCosts;

/* Borrows the lattice. There are no targets at first. */
LeastCosts *least_costs_new(const Lattice *lattice);
void least_costs_free(LeastCosts *least);

/* The targets become the places where any of these are entered or seen. Dropping a target is quick,
 * since only the vertices to which it was the nearest are worked out again. */
void least_costs_aim(LeastCosts *least, ThingSet things, Sights sights);

int least_costs_from(LeastCosts *least, uint32_t vertex);

/* By vertex. One that is over `limit` shows only that the true one is too. */
const int *least_costs_up_to(LeastCosts *least, int limit);
