/* Help for testing. Cheats change only the running game's variables, never its code or the Game,
 * so they end when switched off and cannot reach a tape. */
#pragma once

#include "game/levels.h"

typedef enum {
    CHEAT_TIME = 1 << 0,
    CHEAT_ENERGY = 1 << 1,
    CHEAT_AMMO = 1 << 2,
    CHEAT_STILL_ANTS = 1 << 3
} Cheats;

/* Call before each tick, even with no cheats. */
void cheats_apply(Cheats cheats, const Levels *levels, int rescue, State *state);
