/* The player's graph in one level, copied into arrays since it is flooded many times over, and cut
 * at its stops. A stop is where a thing is entered, where something that is sought comes into
 * sight, or any node in a column with a door or a flip. A way through such a column or a switch has
 * to go by the stop's vertex, so all other links are the same in every phase. */
#pragma once

#include "check/survey.h"

/* A bit for each chaser, and these. */
typedef uint32_t Sights;
enum {
    SIGHT_CHASERS = (1 << CHASER_MAX_COUNT) - 1,
    SIGHT_FRIEND = 1 << CHASER_MAX_COUNT,
    SIGHT_OUT = SIGHT_FRIEND << 1
};

typedef struct {
    bool with_ants;
    int bite_cost; /* what spikes add to a walk's cost, in ticks */
    Sights sought;
    Cell chasers[CHASER_MAX_COUNT];
    int chaser_distance; /* from which one is in sight, through walls too */
    Cell friend;
    bool up_to_friend; /* and not only near enough to find them */
} WalkRules;

typedef struct {
    Node node;
    ThingSet entered;
    Sights sights;
    Phase keys, switches; /* the bits that entering it sets, and flips */
    int gate;             /* a door or flip in its column, or -1 */
    uint32_t vertex;
} Stop;

enum { FIRST_STOP = 0, NO_STOP = -1 };

/* A stop's own vertex has a free link to each departure: a vertex of its node, with one of the ways
 * in which its column can be filled. */
typedef struct {
    Node node;
    Sights sights;
    uint32_t first_link;
    uint16_t link_count;
    uint8_t column;
    int stop; /* whose own it is, or NO_STOP */
} Vertex;

typedef struct {
    uint32_t to;
    uint16_t cost;
    uint8_t ticks;
    bool by_ant : 1, bad_fall : 1, by_portal : 1, bites : 1;
} Link;

typedef struct {
    const Scenario *scenario;
    uint32_t vertex_count, link_count;
    Vertex *vertices;
    Link *links;
    GArray *stops;                                      /* of Stop */
    uint8_t gate_columns[THING_MAX_COUNT][PHASE_COUNT]; /* of each stop's `gate` */
} Lattice;

/* Of all that `start`, which is the first stop, leads to with each gate either way. Borrows the
 * survey. */
Lattice *lattice_new(const Survey *survey, const WalkRules *rules, Node start);
void lattice_free(Lattice *lattice);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lattice, lattice_free)

/* It lasts until a stop is added. */
static inline const Stop *lattice_stop(const Lattice *lattice, uint32_t index)
{
    return &g_array_index(lattice->stops, Stop, index);
}

/* The stop for a vertex that has sights. There are too many of those to add before they are met. */
uint32_t lattice_sight_stop(Lattice *lattice, uint32_t vertex);

/* The vertex by whose links a stop is left. */
uint32_t lattice_departure(const Lattice *lattice, uint32_t index, Phase phase);

static inline bool lattice_is_open(const Lattice *lattice, const Stop *stop, Phase phase)
{
    return stop->gate < 0 ||
           !(lattice->gate_columns[stop->gate][phase] >> slot_height(node_slot(stop->node)) & 1);
}

static inline Edge lattice_edge(const Lattice *lattice, const Link *link)
{
    return (Edge){lattice->vertices[link->to].node, link->ticks, link->by_ant, link->bad_fall,
                  link->by_portal};
}
