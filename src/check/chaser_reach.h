/* Where chasers can go by themselves. */
#pragma once

#include "check/range.h"
#include "check/scenario.h"

/* Adds the cells of the city where some chaser can stand, among these blocks. */
void chasers_mark(const Scenario *scenario, const Heights *blocks, Heights *standing);

/* Whether one that appears at its home can walk away from it. */
bool chaser_can_leave(const Scenario *scenario, const Heights *blocks, Chaser chaser);

/* Whether a zombie can walk, or be dropped, to its end. */
bool zombie_can_fall(const Heights *blocks, Chaser zombie);

static inline Mover chaser_mover(ChaserKind kind)
{
    return kind == CHASER_CLIMBER ? MOVER_CLIMBER : MOVER_ANT;
}
