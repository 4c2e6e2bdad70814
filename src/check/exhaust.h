/* Tries every way to play an attempt, with the real clock, breadth first. It compares whole states,
 * never their hashes alone, so it is the one search that may say that a level cannot be won. */
#pragma once

#include "rules/simulation.h"
#include <gio/gio.h>

typedef struct {
    GArray *keys;  /* of HeldKeys, for a win; or NULL. The caller frees them. */
    bool complete; /* there is no win */
    int eaten_by;  /* if so, the tick by which every way has used up someone's energy; or 0 */
} Exhaustion;

/* Gives up after about `effort` ticks of trial, or sooner if the states take too much memory. */
Exhaustion exhaust_attempt(const World *world, const State *start, size_t effort,
                           GCancellable *cancellable);
