#include "check/graph.h"
#include "rules/rules.h"
#include <string.h>

/* Wide enough for a leap from the wall, and to find a friend through it. */
enum { MARGIN = FINDING_DISTANCE, FIRST_OPEN = -MARGIN, LAST_OPEN = CITY_SIDE - 1 + MARGIN };

static uint8_t coordinate_within_fence(uint8_t coordinate)
{
    int centred = (int8_t)(coordinate - CITY_SIDE / 2) + CITY_SIDE / 2;
    return CLAMP(centred, FIRST_OPEN, LAST_OPEN);
}

Cell cell_within_fence(Cell cell)
{
    return (Cell){coordinate_within_fence(cell.x), coordinate_within_fence(cell.y), cell.z};
}

static void open_lanes(Heights *blocks, int x, int y)
{
    for (int i = 0; i < WORLD_SIDE; i++) {
        blocks->at[site_at(i, y)] = 0;
        blocks->at[site_at(x, i)] = 0;
    }
}

void blocks_fence_city(Heights *blocks, const City *city, Cell start)
{
    memset(blocks, FENCE, sizeof *blocks);
    for (int y = FIRST_OPEN; y <= LAST_OPEN; y++)
        for (int x = FIRST_OPEN; x <= LAST_OPEN; x++)
            blocks->at[site_at(x, y)] = 0;
    if (blocks->at[site_at(start.x, start.y)] == FENCE) {
        open_lanes(blocks, start.x, start.y);
        open_lanes(blocks, FIRST_OPEN, FIRST_OPEN);
        open_lanes(blocks, LAST_OPEN, LAST_OPEN);
    }
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++)
            blocks->at[site_at(x, y)] = city->columns[y][x] & COLUMN_FULL;
}
