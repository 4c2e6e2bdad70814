/* Where chasers can go by themselves. */
#pragma once

#include "check/range.h"
#include "check/scenario.h"

/* Adds the cells where some chaser can stand, among these blocks. */
void chasers_mark(const Scenario *scenario, const Heights *blocks, Heights *standing);

/* Whether one that appears at its home can walk away from it. */
bool chaser_can_leave(const Scenario *scenario, const Heights *blocks, Chaser chaser);

/* Whether its home is in a block or in the air; and whether it can come to its end at all. */
bool zombie_ends_at_home(const Heights *blocks, Chaser zombie);
bool zombie_can_fall(const Heights *blocks, Chaser zombie);

/* A climber's table also has it rise before it steps, which errs on the side of too much. */
static inline Mover chaser_mover(ChaserKind kind)
{
    return kind == CHASER_CLIMBER ? MOVER_CLIMBER : MOVER_ANT;
}
