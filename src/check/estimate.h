/* A guess at how far a state is from a win. */
#pragma once

#include "rules/simulation.h"

/* What each tick that is still to go adds to a distance. */
enum { TICK_DISTANCE = 2 };

typedef struct {
    int distance;       /* from a win */
    int harm;           /* what lost energy and ammo add to that */
    uint32_t situation; /* equal for states that differ only in ways that seldom matter */
    int task;
} Estimate;

static inline uint32_t situation_with(uint32_t situation, const Object *object)
{
    uint32_t place = object->x | object->y << 8 | (object->z & 7) << 16 |
                     (object->facing & 3) << 19 | (object->fall & 7) << 21 |
                     (uint32_t)object->stun << 24;
    return (situation * 0x85EBCA6Bu ^ place) * 0x9E3779B1u;
}

/* Each tick of a grenade's fuse and blast is a situation of its own. */
static inline uint32_t grenade_situation(const State *state)
{
    return state->variables.fuse << 8 | state->objects[OBJECT_GRENADE].boom;
}
