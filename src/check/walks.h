/* A level as a small graph: its stops, and the cheapest walk from each to the others. A stop is
 * where a thing is entered, where something that is sought comes into sight, or any node in a
 * column with a door or a flip. No walk passes through such a column or a switch, so a walk is the
 * same in every phase. They are found as they are asked for, so each thread needs its own. */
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
} Stop;

typedef struct {
    uint32_t stop;
    int cost, ticks, bites;
} Walk;

typedef struct Walks Walks;

/* Borrows both. */
Walks *walks_new(const Survey *survey, const WalkRules *rules);
void walks_free(Walks *walks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Walks, walks_free)

/* Stops are numbered from 0, as they are found. */
uint32_t walks_stop_at(Walks *walks, Node node);

/* Of Stop. It grows. */
const GArray *walks_stops(const Walks *walks);

/* Of Walk, the cheapest first: all that cost up to `reach`, and perhaps more. Some may end in a
 * place that is solid in this phase. It lasts until the next call. */
const GArray *walks_from(Walks *walks, uint32_t stop, Phase phase, int reach);
bool walks_is_open(Walks *walks, const Stop *stop, Phase phase);

/* Appends the Edges of one of those. */
void walks_trace(Walks *walks, uint32_t from, Phase phase, uint32_t to, GArray *edges);
