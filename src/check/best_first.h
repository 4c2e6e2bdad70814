/* One best-first search over the exact states of the rules, in the order that a Guide suggests.
 * The same question always gets the same answer. */
#pragma once

#include "check/guide.h"
#include "rules/simulation.h"
#include <gio/gio.h>

typedef struct {
    guint32 seed;    /* for breaking ties */
    int haste;       /* what each tick so far costs, in 16ths of what a tick still to go does */
    bool grenades;   /* they widen the search */
    size_t patience; /* ticks of trial, without getting nearer, after which it gives up */
    size_t effort;   /* and in all */
} Tactics;

typedef struct {
    GArray *keys; /* of HeldKeys, one for each tick; NULL if none won. The caller frees them. */
    size_t effort;
    State nearest; /* to the rescue */
    int distance;  /* of that */
    int deepest;   /* the most ticks that were lived through */
    bool defeats;  /* some keys led to one */
    bool exhausted;
} SearchResult;

SearchResult best_first_search(const World *world, const State *start, Guide *guide,
                               const Tactics *tactics, GCancellable *cancellable);
