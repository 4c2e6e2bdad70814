/* One figure's graph in every phase at once, made small. A region is a set of nodes that all lead
 * to each other in any phase and without entering any thing, so most of a city is one. A link leads
 * from one region to another in some phases, and may change the phase. There are no costs. */
#pragma once

#include "check/graph.h"
#include "check/phase_set.h"

typedef struct {
    uint32_t from, to; /* regions */
    Node arrival;      /* one of the nodes that it leads to */
    Phase mask, value; /* it is there in the phases that match these */
    Phase opener;      /* the keys and thrown switches without which it would not be */
    Phase keys, switches;
    ThingSet entered;
} RegionLink;

typedef struct {
    Phase gates[SITE_COUNT]; /* the bits that the doors and flips of a column follow */
    ThingSet exits;
    uint32_t region_count;
    GArray *nodes;       /* of Node, region by region */
    GArray *first_nodes; /* of uint32_t: where each region begins in those, and then their end */
    GArray *links;       /* of RegionLink */
    /* The links from, and to, each region are between its `first` and the next region's. */
    struct {
        uint32_t *first, *links;
    } from, to;
} Network;

/* Of all that `roots` lead to in any phase. `graph` has the first phase's blocks. */
Network *network_new(const Scenario *scenario, const Graph *graph, const Node *roots, int count);
void network_free(Network *network);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Network, network_free)

static inline const RegionLink *network_link(const Network *network, uint32_t index)
{
    return &g_array_index(network->links, RegionLink, index);
}

/* A region's nodes run up to the next region's. */
static inline const Node *network_nodes(const Network *network, uint32_t region)
{
    return &g_array_index(network->nodes, Node,
                          g_array_index(network->first_nodes, uint32_t, region));
}

/* Slow. The count of regions if `node` is in none. */
uint32_t network_region_of(const Network *network, Node node);

/* States are a PhaseSet for each region. These are none; the caller frees them. */
PhaseSet *network_new_states(const Network *network);

/* Adds the states that those in it lead to without entering any of `avoided`, and without going on
 * from a region that is marked in `ends`, which may be NULL. */
void network_spread(const Network *network, PhaseSet *states, ThingSet avoided, const bool *ends);

/* Adds the states that lead to those in it. */
void network_spread_back(const Network *network, PhaseSet *states);

/* The phases in which a link arrives, if it is tried in these; and the reverse. */
PhaseSet phases_after_link(const RegionLink *link, PhaseSet phases);
PhaseSet phases_before_link(const RegionLink *link, PhaseSet phases);

/* The things that are entered from these states, by a link that ends in one of `into`, or in any
 * if that is NULL. */
ThingSet network_entered(const Network *network, const PhaseSet *states, const PhaseSet *into);
