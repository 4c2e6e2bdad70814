/* One best-first search over the states of the rules, in the order that the guide suggests. It
 * leaves out some keys, and knows a state only by its hash, so that it finds no win shows nothing.
 * The same question always gets the same answer. */
#pragma once

#include "check/guide.h"
#include "rules/simulation.h"
#include <gio/gio.h>

typedef struct {
    guint32 seed;    /* for breaking ties */
    int haste;       /* what each tick so far costs, in 16ths of what a tick still to go does */
    int caution;     /* what each bite costs, besides what the guide charges */
    int width;       /* if not 0, it never goes back, but keeps so many of the best at each tick */
    bool grenades;   /* anywhere, and not only where the guide asks for one */
    size_t patience; /* ticks of trial, without getting nearer, after which it gives up */
    size_t effort;   /* and in all */
} Tactics;

typedef struct {
    bool won;
    GArray *keys; /* of HeldKeys, up to the win or `nearest`. The caller frees them. */
    size_t effort;
    State nearest; /* to a win */
    int task;      /* of that */
    int distance;
    bool defeats; /* some keys led to one */
    bool exhausted;
} SearchResult;

SearchResult best_first_search(const World *world, const State *start, Tasks *tasks,
                               const Tactics *tactics, GCancellable *cancellable);
