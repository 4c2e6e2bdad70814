/* How each rescue spot is reached and left. The friend is found from a little way off, even
 * through a wall or in mid-jump, so a spot is reached once any such place is. */
#pragma once

#include "check/way_break.h"
#include "check/ways_out.h"
#include "game/spot.h"

typedef enum {
    REACH_ON_FOOT,    /* there, and back too if there is any way back */
    REACH_WITH_ANT,   /* there or back */
    REACH_DOUBTFUL,   /* by neither, but freak luck with the ants cannot be ruled out */
    REACH_UNREACHABLE /* for certain */
} Reach;

typedef struct {
    Cell cell;
    bool by_ant, bad_fall; /* how it is got to */
} RouteStep;

/* A shortest way. Its ticks leave out any wait for an ant. */
typedef struct {
    GArray *steps; /* of RouteStep; NULL when there is no way */
    int ticks;
    bool by_ant; /* at some step; on the way back, of either person */
} Route;

/* No proof could make a game sound while a spot is any but the first of these. */
typedef enum { PLACING_FAIR, PLACING_OUTSIDE, PLACING_IN_BLOCK } Placing;

typedef struct {
    const Survey *survey;               /* of its level */
    const WaysOut *on_foot, *with_ants; /* NULL unless that is classic */
    int ticks_allowed;
    Placing placing;
    Reach reach;
    Route there;
    Route back; /* out of the city, at the pace of the slower of the two */
    /* With no way back: both have one, but the player cannot draw the friend along it. */
    bool friend_stays;
    Cell friend_stays_at;
    /* With no way there. */
    WayBreak way_break;
    Route to_break;
} SpotWays;

/* The ticks there and back, or 0 when there is no such way. */
static inline int spot_round_trip(const SpotWays *ways)
{
    return ways->back.steps ? ways->there.ticks + ways->back.ticks : 0;
}

static inline int ticks_allowed(const Levels *levels)
{
    return levels->time * TICKS_PER_TIME_UNIT;
}

/* From 0 to 1, for ticks that are in time. */
static inline double time_share(const Levels *levels, int ticks)
{
    return (double)ticks / MAX(ticks_allowed(levels), 1);
}

static inline bool spot_fits_time(const SpotWays *ways)
{
    return ways->back.steps && spot_round_trip(ways) <= ways->ticks_allowed;
}

/* By the clock that the spot's level starts with. */
static inline int spots_ticks_allowed(const Levels *levels, int index)
{
    return levels_number_in(levels, spot_id(levels, index).rescue, LEVEL_TIME) *
           TICKS_PER_TIME_UNIT;
}

/* Over 1 only with time that was picked up. */
static inline double spot_time_share(const Levels *levels, int index, int ticks)
{
    return (double)ticks / MAX(spots_ticks_allowed(levels, index), 1);
}

static inline bool spot_is_in_time(const SpotWays *ways, const Levels *levels)
{
    return ways->back.steps && spot_round_trip(ways) <= ticks_allowed(levels);
}

typedef struct {
    const Survey *survey;
    const WaysOut *on_foot, *with_ants;
    Levels levels;
    int count;
    SpotWays ways[SPOT_MAX_COUNT];
    GPtrArray *groups; /* the owners of what `ways` points at */
} Spots;

/* It never changes once made, so threads may share it. Whatever still holds of `older`, which may
 * be NULL, is used again. */
Spots *spots_new_for(const Game *game, const Spots *older);
Spots *spots_new(Survey *survey);
Spots *spots_ref(Spots *spots);
void spots_unref(Spots *spots);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Spots, spots_unref)

/* The Nodes, of those that the player can reach, from which a friend at `spot` is found. */
GArray *spot_finding_nodes(const Survey *survey, Cell spot);
