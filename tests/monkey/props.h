/* The files that the monkey opens, imports and drops, good and bad, in the test's own folder. */
#pragma once

#include <glib.h>

/* Their paths. Among them are "game.tap", "damaged.tap" and, if it is at hand, the real game. */
GStrv props_write(void);
