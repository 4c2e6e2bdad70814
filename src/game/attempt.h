/* What the rules need to know of a Game. */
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

/* The boy's attempt, with full time. Rescues and spots count from 0. */
Attempt attempt_from_levels(const Levels *levels, int rescue, int spot);

/* The result points into the game's city. */
World world_from_game(const Game *game);
