/* Looks for keys that win an attempt against the live ants: a best-first search over the exact
 * states of the rules, which starts afresh with new tie-breaks and twice the room when it stalls.
 * The same question always gets the same answer. */
#pragma once

#include "check/spots.h"
#include "rules/simulation.h"
#include <gio/gio.h>

/* A GArray of HeldKeys, one for each tick from `start`. NULL if cancelled, or on giving up after
 * `effort` ticks of trial. */
GArray *search_rescue(const World *world, const State *start, const Spots *spots, int index,
                      size_t effort, GCancellable *cancellable);

/* How many of `keys` it takes to rescue the friend from `start`, or 0 if they do not. */
guint keys_rescue_length(const World *world, const State *start, const GArray *keys);
