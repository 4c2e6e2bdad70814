/* Places and boxes of them, in the editor's coordinates. Unlike a Cell they never wrap, so they
 * can lie beyond any edge of the city. */
#pragma once

#include "game/city.h"

typedef struct {
    int x, y, z;
} Voxel;

/* Both corners are inside. A box is empty when `low` is beyond `high`. */
typedef struct {
    Voxel low, high;
} Box;

#define BOX_CITY ((Box){{0, 0, 0}, {CITY_SIDE - 1, CITY_SIDE - 1, CITY_HEIGHT - 1}})
#define BOX_EMPTY ((Box){{0, 0, 0}, {-1, -1, -1}})

/* Of the copies of `cell` in the wrapping world, the nearest to the city: -64 to 191. */
Voxel voxel_of_cell(Cell cell);
Cell voxel_to_cell(Voxel voxel);
Voxel voxel_add(Voxel a, Voxel b);
Voxel voxel_subtract(Voxel a, Voxel b);
bool voxel_equal(Voxel a, Voxel b);

Box box_between(Voxel a, Voxel b);
bool box_is_empty(Box box);
bool box_contains(Box box, Voxel voxel);
Voxel box_size(Box box);
Box box_move(Box box, Voxel offset);
Box box_union(Box a, Box b);
Box box_intersect(Box a, Box b);

/* The bits of a column from height `low` to `high`, of those that exist. */
uint8_t column_span(int low, int high);

/* One more than the highest block's height; 0 for an empty column. */
static inline int column_height(uint8_t column)
{
    return column ? 32 - __builtin_clz(column) : 0;
}

/* Raises a column, or lowers it, losing the blocks that leave the six heights. */
static inline uint8_t column_shift(uint8_t column, int rise)
{
    if (rise <= -CITY_HEIGHT || rise >= CITY_HEIGHT)
        return 0;
    return (rise >= 0 ? column << rise : column >> -rise) & COLUMN_FULL;
}

/* The least box that holds every block. */
Box city_bounds(const City *city);
