/* Uses the program at random, with its animations on. Criticals are fatal, and each step is logged
 * first, so the log ends with the one that did it. */
#pragma once

#include <glib.h>

/* Goes on with the windows that are open, and leaves open whatever it ends with. `props` are the
 * files that it may use. */
void monkey_run(guint32 seed, int steps, GStrv props);

/* The same, but it keeps to the maps, their palette and the cities. */
void monkey_place_things(guint32 seed, int steps, GStrv props);
