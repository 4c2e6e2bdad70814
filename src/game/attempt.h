/* Levels, and what is placed in them, as the rules hold them. */
#pragma once

#include "game/game.h"
#include "rules/simulation.h"

static inline Position position_from_cell(Cell cell)
{
    return (Position){coordinate_swap(cell.x), coordinate_swap(cell.y), cell.z};
}

static inline Cell object_cell(const Object *object)
{
    return (Cell){coordinate_swap(object->x), coordinate_swap(object->y), object->z};
}

static inline void object_move_to(Object *object, Cell cell)
{
    object->x = coordinate_swap(cell.x);
    object->y = coordinate_swap(cell.y);
    object->z = cell.z;
}

LevelThing level_thing_from(Thing thing);
LevelChaser level_chaser_from(Chaser chaser);

/* The way back, to the thing as it was placed. A code that none has gives THING_KIND_COUNT. */
Thing thing_from_level(LevelThing thing);
Chaser chaser_from_level(LevelChaser chaser);

/* An Attempt's goals: 0 unless the rescue has its own chasers, things or goals. */
uint8_t rescue_attempt_goals(const Rescue *rescue);

/* Its own chasers, or else the game's five ants. Returns how many. */
int levels_chasers_in(const Levels *levels, int rescue, Chaser chasers[CHASER_MAX_COUNT]);

/* The boy's attempt, with full time. Rescues and spots count from 0. */
Attempt attempt_from_levels(const Levels *levels, int rescue, int spot);
