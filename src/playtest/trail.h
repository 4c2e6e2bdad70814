/* Where the people went, a step for each tick, and what befell them. The game clears its events
 * within the tick, so they are read from how the state changed. */
#pragma once

#include "game/city.h"
#include <glib.h>

typedef enum {
    MARK_APPEARED = 1, /* did not walk here from the step before */
    MARK_FALL = 2,
    MARK_BITE = 4,
    MARK_BLOWN_UP = 8
} TrailMark;

typedef struct {
    Cell cell;
    bool present; /* false during a blast, and before first appearing */
    uint8_t marks;
    uint8_t fall, energy;
} TrailPerson;

typedef struct {
    uint64_t time;
    TrailPerson people[2]; /* by ObjectIndex */
    Cell grenade;
    bool burst; /* the grenade went off there */
    uint8_t fuse;
    uint8_t city;
} TrailStep;

/* A trail is a GArray of TrailStep. */
GArray *trail_new(void);

static inline TrailStep *trail_step(const GArray *trail, guint index)
{
    return &g_array_index(trail, TrailStep, index);
}

/* `seen` is the state as the tick left it, and `next` as the next tick gets it, after cheats. */
void trail_add(GArray *trail, uint64_t time, int city, const State *seen, const State *next);

/* How many steps are from `time` or before. */
guint trail_steps_until(const GArray *trail, uint64_t time);
