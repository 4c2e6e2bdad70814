/* How each rescue spot is reached and left. A level with no friend counts as one spot, which stands
 * for all that it asks. */
#pragma once

#include "check/clearing.h"
#include "check/route.h"
#include "check/sighting.h"
#include "check/traps.h"
#include "check/ways_out.h"
#include "game/spot.h"
#include <gio/gio.h>

typedef enum {
    REACH_ON_FOOT,    /* there, and back too if there is any way back */
    REACH_WITH_ANT,   /* there or back */
    REACH_DOUBTFUL,   /* by neither, but freak luck with the ants cannot be ruled out */
    REACH_UNREACHABLE /* for certain */
} Reach;

/* What a level that is not classic has no way to. */
typedef enum {
    LACK_NOTHING,
    LACK_FRIEND,
    LACK_TREASURE,
    LACK_WAY_OUT,
    LACK_ORDER, /* each can be had, but one cuts the player off from another */
    LACK_CLEARING
} Lack;

/* No proof could make a game sound while a spot is any but the first of these. */
typedef enum { PLACING_FAIR, PLACING_OUTSIDE, PLACING_IN_BLOCK } Placing;

typedef struct {
    const Survey *survey;               /* of its level */
    const WaysOut *on_foot, *with_ants; /* NULL unless that is classic */
    const Prospects *prospects;
    Clearing clearing; /* under that goal */
    bool has_grenades;
    int ticks_allowed; /* with the time that the route picks up */
    Placing placing;
    Reach reach;
    Route there;
    Route back; /* out of the city, at the pace of the slower of the two */
    /* With no way back: both have one, but the player cannot draw the friend along it. */
    bool friend_stays;
    Cell friend_stays_at;
    bool spikes_kill; /* on the route */
    Trap trap;
    /* With no way there. */
    Lack lack;
    WayBreak way_break;
    Route to_break;
} SpotWays;

static inline bool spot_has_route(const SpotWays *ways)
{
    return ways->back.steps && ways->placing == PLACING_FAIR && !ways->lack;
}

/* The ticks there and back, or 0 when there is no such way. */
static inline int spot_round_trip(const SpotWays *ways)
{
    return ways->back.steps ? ways->there.ticks + ways->back.ticks : 0;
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

typedef struct {
    Levels levels; /* that the spots are numbered by */
    int count;
    SpotWays ways[SPOT_MAX_COUNT];
    GPtrArray *groups; /* the owners of what `ways` points at */
} Spots;

/* It never changes once made, so threads may share it. Whatever still holds of `older`, which may
 * be NULL, is used again. */
Spots *spots_new_for(const Game *game, const Spots *older);
/* The same, or NULL if it was cancelled. */
Spots *spots_new_until(const Game *game, const Spots *older, GCancellable *cancellable);
Spots *spots_ref(Spots *spots);
void spots_unref(Spots *spots);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Spots, spots_unref)
