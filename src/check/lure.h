/* How far the ants are from the next place on a figure's way where one is needed as a step. It
 * remembers what it works out, so each thread needs its own. */
#pragma once

#include "check/field.h"
#include "check/survey.h"

enum { FARTHEST_ANT = 250 }; /* ticks */

typedef struct Lure Lure;

/* `field` has spread back over `graph`. All three are borrowed. */
Lure *lure_new(const Survey *survey, const Field *field, const Graph *graph);
void lure_free(Lure *lure);

/* The ticks that the nearest ant takes to walk there; 0 if the way from `node` needs none. */
int lure_ticks(Lure *lure, const State *state, Node node);

/* False if the way from `node` needs no ant. */
bool lure_place(Lure *lure, Node node, Site *site);
