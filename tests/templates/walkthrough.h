/* Keys that play a whole game, found with the host's rules. A proof will not do: it has the ants at
 * home and any spot, where a game has them as the last rescue left them, and its clock's spot. */
#pragma once

#include "game/game.h"

typedef struct {
    GArray *keys; /* a KeySet of the original's for each tick after READY; none is empty */
    int time_left;
} WalkthroughLevel;

/* A WalkthroughLevel for each level. The first must have one spot, since chance would pick it. */
GArray *walkthrough_new(const Game *game);
