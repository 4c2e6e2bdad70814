/* Where one figure can be, and in which phases, in a level that is not classic. */
#pragma once

#include "check/network.h"
#include "check/range.h"

/* What opens a place: the number of a Phase's bit, from 1. */
enum { OPENER_NONE, OPENER_FIRST_KEY, OPENER_FIRST_SWITCH = OPENER_FIRST_KEY + LINK_COUNT };
enum { OPENER_COUNT = OPENER_FIRST_SWITCH + LINK_COUNT };

static inline int opener_number(int opener)
{
    return (opener - OPENER_FIRST_KEY) % LINK_COUNT + 1;
}

typedef struct {
    const Scenario *scenario;
    Graph graph;
    Network *network;
    uint32_t start; /* its region */
    Phase first_phase;
    PhaseSet *reached; /* from there */
    PhaseSet *leaving; /* the states with a way out; all, if the level needs none */
    ThingSet entered;
} Exploration;

/* Borrows `scenario` and what `graph` points at. */
Exploration *exploration_new(const Scenario *scenario, const Graph *graph);
void exploration_free(Exploration *exploration);

/* The states that follow from the start, with `phase` added; see network_spread(). The caller frees
 * them. */
PhaseSet *exploration_from_start(const Exploration *exploration, Phase phase, ThingSet avoided,
                                 const bool *ends);

/* Adds the nodes of the reached states, and the cells where those stand. With `only`, of those that
 * are in it too. */
void exploration_mark(const Exploration *exploration, const PhaseSet *only, Range *range,
                      Heights *standing);

/* For each region, the opener of the last door or flip on the way there that passes fewest. The
 * caller frees them. */
uint8_t *exploration_openers(const Exploration *exploration);
