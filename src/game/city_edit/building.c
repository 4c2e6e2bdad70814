#include "game/city_edit/building.h"

#include "game/stencil.h"

/* The sides of open squares: on a floor, and on a terrace that goes all round a building. */
enum { FLOOR_SIDE = 6, TERRACE_SIDE = 3 };

static uint8_t with_neighbours(uint8_t heights)
{
    return heights | heights << 1 | heights >> 1;
}

/* Adds the blocks at `heights` that are joined to those found already. */
static void spread(City *found, const City *city, uint8_t heights)
{
    g_autofree GridPoint *waiting = g_new(GridPoint, CITY_SIDE * CITY_SIDE);
    Stencil is_waiting = {0};
    int count = 0;
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++)
            if ((is_waiting.cells[y][x] = found->columns[y][x]))
                waiting[count++] = (GridPoint){x, y};
    while (count > 0) {
        const GridPoint at = waiting[--count];
        const uint8_t touched = with_neighbours(found->columns[at.y][at.x]) & heights;
        is_waiting.cells[at.y][at.x] = false;
        for (int y = MAX(at.y - 1, 0); y <= MIN(at.y + 1, CITY_SIDE - 1); y++)
            for (int x = MAX(at.x - 1, 0); x <= MIN(at.x + 1, CITY_SIDE - 1); x++) {
                const uint8_t more = city->columns[y][x] & touched & ~found->columns[y][x];
                if (!more)
                    continue;
                found->columns[y][x] |= more;
                if (!is_waiting.cells[y][x])
                    waiting[count++] = (GridPoint){x, y};
                is_waiting.cells[y][x] = true;
            }
    }
}

/* The side of the largest square of found columns that are solid up to `z` and end there. */
static int open_side(const City *found, const City *city, int z)
{
    const uint8_t solid = column_span(0, z);
    uint8_t sides[CITY_SIDE + 1][CITY_SIDE + 1] = {0}; /* of the squares that end at each cell */
    int largest = 0;
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++)
            if (found->columns[y][x] && city->columns[y][x] == solid) {
                sides[y + 1][x + 1] = 1 + MIN(sides[y][x], MIN(sides[y][x + 1], sides[y + 1][x]));
                largest = MAX(largest, sides[y + 1][x + 1]);
            }
    return largest;
}

static bool surrounds(Box outer, Box inner)
{
    return outer.low.x < inner.low.x && outer.low.y < inner.low.y && outer.high.x > inner.high.x &&
           outer.high.y > inner.high.y;
}

static void find_from(City *found, const City *city, Voxel block, int base)
{
    *found = (City){0};
    city_set_block(found, block.x, block.y, block.z, true);
    spread(found, city, column_span(base, CITY_HEIGHT - 1));
}

void building_find(City *building, const City *city, Voxel block, int base)
{
    if (!city_has_block(city, block.x, block.y, block.z))
        return;
    City found;
    find_from(&found, city, block, base == BUILDING_ANY_BASE ? block.z : MIN(base, block.z));
    for (int z = block.z - 1; z >= 0 && base == BUILDING_ANY_BASE; z--) {
        City lower = found;
        spread(&lower, city, column_span(z, CITY_HEIGHT - 1));
        const int side = open_side(&lower, city, z);
        if (side >= FLOOR_SIDE ||
            (side >= TERRACE_SIDE && surrounds(city_bounds(&lower), city_bounds(&found))))
            break;
        found = lower;
    }
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++)
            building->columns[y][x] |= found.columns[y][x];
}

bool building_is_floor(const City *city, Voxel block)
{
    if (block.z < 0 || city_column(city, block.x, block.y) != column_span(0, block.z))
        return false;
    City found;
    find_from(&found, city, block, block.z);
    return open_side(&found, city, block.z) >= FLOOR_SIDE;
}
