/* An attempt that goes on although its level has been edited. */
#pragma once

#include "game/game.h"
#include "rules/simulation.h"

typedef struct {
    const Levels *levels;
    int rescue;
    State state;
} LevelInPlay;

/* `fresh` has just been set up in `city`. The result has all of `old` that still holds: what was
 * moved or added is in its new place, and the rest is where play has brought it. */
State state_carry_over(const LevelInPlay *old, const LevelInPlay *fresh, const City *city);
