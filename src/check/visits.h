/* The states that a search has been to, as a tree: a GArray whose elements are Visits, each cut
 * short after the part of its State that the level uses. The first is the start. */
#pragma once

#include "rules/simulation.h"
#include <glib.h>

typedef struct {
    uint32_t parent;
    int tick;
    HeldKeys keys; /* that led here */
    uint16_t task; /* the guide's, that is in hand */
    State state;   /* copy it only with state_copy() */
} Visit;

GArray *visits_new(const State *start);

static inline Visit *visits_at(GArray *visits, uint32_t index)
{
    return (Visit *)(void *)(visits->data + (size_t)index * g_array_get_element_size(visits));
}

/* Plays one tick on from a visit, into `next`. Returns whether the attempt ended with it. */
static inline bool visits_play(GArray *visits, uint32_t index, const World *world, HeldKeys keys,
                               Visit *next)
{
    const Visit *from = visits_at(visits, index);
    next->parent = index;
    next->tick = from->tick + 1;
    next->keys = keys;
    next->task = from->task;
    state_copy(&next->state, &from->state);
    return simulation_tick(&next->state, world, keys).ended;
}

/* The HeldKeys of each tick from the start to `last`, which need not have been added. */
GArray *visits_keys_to(GArray *visits, const Visit *last);
