#include "game/viewpoints.h"

#include "game/box.h"
#include <stdlib.h>

enum { STRIDE = 3, CLEARING = 2, SIGHT = 12, APART = 2 * SIGHT, ENOUGH_OF_A_HEIGHT = 6 };

/* Whether the top of a column that far from the player is well inside view 0. */
static bool is_in_view(int dx, int dy, int height)
{
    enum { COLUMNS_ASIDE = 13, ROWS_ABOVE = 15, ROWS_BELOW = 5 };
    const int row = dy - dx - 2 * height;
    return abs(dx + dy) <= COLUMNS_ASIDE && row >= -ROWS_ABOVE && row <= ROWS_BELOW;
}

static int variety_round(const City *city, int x, int y)
{
    int seen[1 + CITY_HEIGHT] = {0}, variety = 0;
    for (int dy = -SIGHT; dy <= SIGHT; dy++)
        for (int dx = -SIGHT; dx <= SIGHT; dx++) {
            const int height = column_height(city_column(city, x + dx, y + dy));
            if (height && abs(dx) <= CLEARING && abs(dy) <= CLEARING)
                return 0;
            variety += height && is_in_view(dx, dy, height) && seen[height]++ < ENOUGH_OF_A_HEIGHT;
        }
    return variety;
}

static bool is_near_any(const Cell *cells, int count, int x, int y)
{
    for (int i = 0; i < count; i++)
        if (abs(cells[i].x - x) < APART && abs(cells[i].y - y) < APART)
            return true;
    return false;
}

int city_scenic_cells(const City *city, Cell cells[SCENIC_CELL_MAX_COUNT])
{
    for (int count = 0; count < SCENIC_CELL_MAX_COUNT; count++) {
        int best = 0;
        for (int y = 0; y < CITY_SIDE; y += STRIDE)
            for (int x = 0; x < CITY_SIDE; x += STRIDE) {
                const int variety = is_near_any(cells, count, x, y) ? 0 : variety_round(city, x, y);
                if (variety > best) {
                    best = variety;
                    cells[count] = (Cell){x, y, 0};
                }
            }
        if (!best)
            return count;
    }
    return SCENIC_CELL_MAX_COUNT;
}
