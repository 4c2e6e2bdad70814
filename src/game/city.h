/* The city's blocks, without the ants, in the editor's coordinates: the city is 0-127, and
 * 128-255 is the bare ground round it. */
#pragma once

#include "rules/state.h"
#include <stdbool.h>

enum { COLUMN_FULL = (1 << CITY_HEIGHT) - 1 };

typedef struct {
    uint8_t x, y, z;
} Cell;

typedef struct {
    uint8_t columns[CITY_SIDE][CITY_SIDE]; /* [y][x]; bit h is a block at height h */
} City;

static inline bool cell_equal(Cell a, Cell b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

/* Turns an editor's x or y into the game's, and back. */
static inline uint8_t coordinate_swap(uint8_t coordinate)
{
    return coordinate ^ CITY_SIDE;
}

static inline bool city_contains(int x, int y)
{
    return (unsigned)x < CITY_SIDE && (unsigned)y < CITY_SIDE;
}

/* Empty outside the city. */
static inline uint8_t city_column(const City *city, int x, int y)
{
    return city_contains(x, y) ? city->columns[y][x] : 0;
}

static inline bool city_has_block(const City *city, int x, int y, int z)
{
    return (unsigned)z < CITY_HEIGHT && (city_column(city, x, y) >> z & 1);
}

/* Does nothing outside the city. */
void city_set_block(City *city, int x, int y, int z, bool present);
int city_count_blocks(const City *city);

/* Flips the bit that each ant holds, which both puts ants into a city and takes them out. */
void city_flip_ants(City *city, const Object objects[OBJECT_COUNT]);

/* `cell`, at the height nearest its own at which someone can stand. */
Cell cell_settle(const City *city, Cell cell);

/* `cell`, at the next such height above (1) or below (-1), or unchanged when there is none. */
Cell cell_change_floor(const City *city, Cell cell, int direction);
