/* Keys that play a whole game, found with the host's rules. A proof will not do: it has the ants at
 * home and any spot, where a game has them as the last rescue left them, and its clock's spot. */
#pragma once

#include "formats/parts/templates.h"

typedef struct {
    GArray *proof; /* the HeldKeys that the search found */
    GArray *keys;  /* a KeySet of QAOP's for each tick after READY; none is empty */
    int time_left;
} WalkthroughLevel;

/* A WalkthroughLevel for each level. The first must have one spot, since chance would pick it.
 * It is found on first use, and kept. */
const GArray *walkthrough_of(Template which);
