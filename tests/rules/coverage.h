/* Counts the rules that fire in a tick, judging by the states before and after it. */
#pragma once

#include "rules/simulation.h"
#include <glib.h>

/* From rule names to counts. */
GHashTable *coverage_new(void);
void coverage_add(GHashTable *counts, const World *world, const State *before, const State *after,
                  HeldKeys keys, TickEvents events);

/* For a level that is not classic. */
void coverage_add_own(GHashTable *counts, const World *world, const State *before,
                      const State *after, TickEvents events);

void coverage_merge(GHashTable *counts, GHashTable *more);

/* Fails the test for each rule that never fired. */
void coverage_assert_full(GHashTable *counts);
