/* A wall that is begun on another goes on beside it, on the same floor, unless it runs along it. */
#pragma once

#include "game/city_edit/tool.h"

bool stroke_makes_wall(const Tool *tool, const StrokeSettings *settings);

/* Whether `block` is part of something too narrow to be a floor for a wall of this thickness. */
bool wall_is_at(const City *city, Voxel block, int thickness);

/* The height at which a stroke that was begun on the wall's `block` stands. */
int wall_footing(const Stroke *stroke, const City *city, Voxel block);
