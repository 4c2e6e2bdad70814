/* An order in which the player can do all that a level asks: fetch keys, throw switches, take each
 * treasure, come near each chaser, find the friend and get out. It goes to the nearest of them
 * first, unless that would cut it off from another, so it is seldom the shortest. Nothing in it
 * moves but the player.
 *
 *     const Errand errand = errand_of_spot(levels, index);
 *     g_autoptr(Plan) plan = plan_new(survey, &errand);
 */
#pragma once

#include "check/lattice.h"

typedef struct {
    WalkRules walking;
    Node start;
    Phase phase;
    ThingSet gone;     /* the things that have been taken already */
    ThingSet gather;   /* pick-ups to take if they can be, needed or not */
    int ticks, energy; /* that are left */
} Errand;

/* From the level's start, on foot, and with no regard to the chasers. */
Errand errand_of_spot(const Levels *levels, int index);

/* It throws no switch and counts on no new key before its end. */
typedef struct {
    Phase phase;
    Node from, to;
    GArray *edges; /* of Edge; there may be none */
    int ticks;
    bool by_ant;
    int thing;     /* that it ends by entering, or -1 */
    Sights sights; /* that it was made for */
} Leg;

typedef struct {
    GArray *legs; /* of Leg */
    int ticks;
    bool by_ant;
    bool in_time;  /* with the time that it picks up */
    bool survives; /* the spikes, with the energy that it picks up */
} Plan;

/* NULL if it finds none, which does not show that the level cannot be won. It leaves out the
 * chasers that it cannot come near. */
Plan *plan_new(const Survey *survey, const Errand *errand);
void plan_free(Plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_free)
