/* Looks for keys that win an attempt against the live chasers. It runs one best-first search after
 * another, each with other tactics, and last tries every way to play, if there are few enough. It
 * works out from how they end why a spot is not won. The same question always gets the same
 * answer. */
#pragma once

#include "check/verdict.h"
#include "rules/simulation.h"
#include <gio/gio.h>

/* A GArray of HeldKeys, one for each tick from `start`. NULL if cancelled, or on giving up, at the
 * latest after about `effort` ticks of trial; then `failure`, unless it is NULL, says why. */
GArray *search_rescue(const World *world, const State *start, const Spots *spots, int index,
                      size_t effort, Verdict *failure, GCancellable *cancellable);

/* How many of `keys` it takes to win from `start`, or 0 if they do not. */
guint keys_rescue_length(const World *world, const State *start, const GArray *keys);
