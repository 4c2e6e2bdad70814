#include "game/box.h"

#include <glib.h>

static int unwrap(uint8_t coordinate)
{
    return (int8_t)(coordinate - CITY_SIDE / 2) + CITY_SIDE / 2;
}

Voxel voxel_of_cell(Cell cell)
{
    return (Voxel){unwrap(cell.x), unwrap(cell.y), cell.z};
}

Cell voxel_to_cell(Voxel voxel)
{
    return (Cell){voxel.x, voxel.y, voxel.z};
}

Voxel voxel_add(Voxel a, Voxel b)
{
    return (Voxel){a.x + b.x, a.y + b.y, a.z + b.z};
}

Voxel voxel_subtract(Voxel a, Voxel b)
{
    return (Voxel){a.x - b.x, a.y - b.y, a.z - b.z};
}

bool voxel_equal(Voxel a, Voxel b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static Voxel least(Voxel a, Voxel b)
{
    return (Voxel){MIN(a.x, b.x), MIN(a.y, b.y), MIN(a.z, b.z)};
}

static Voxel greatest(Voxel a, Voxel b)
{
    return (Voxel){MAX(a.x, b.x), MAX(a.y, b.y), MAX(a.z, b.z)};
}

Box box_between(Voxel a, Voxel b)
{
    return (Box){least(a, b), greatest(a, b)};
}

bool box_is_empty(Box box)
{
    return box.low.x > box.high.x || box.low.y > box.high.y || box.low.z > box.high.z;
}

bool box_contains(Box box, Voxel voxel)
{
    return !box_is_empty(box_intersect(box, (Box){voxel, voxel}));
}

Voxel box_size(Box box)
{
    return voxel_add(voxel_subtract(box.high, box.low), (Voxel){1, 1, 1});
}

Box box_move(Box box, Voxel offset)
{
    return (Box){voxel_add(box.low, offset), voxel_add(box.high, offset)};
}

Box box_union(Box a, Box b)
{
    if (box_is_empty(a) || box_is_empty(b))
        return box_is_empty(a) ? b : a;
    return (Box){least(a.low, b.low), greatest(a.high, b.high)};
}

Box box_intersect(Box a, Box b)
{
    return (Box){greatest(a.low, b.low), least(a.high, b.high)};
}

uint8_t column_span(int low, int high)
{
    const unsigned below_low = (1U << CLAMP(low, 0, CITY_HEIGHT)) - 1;
    const unsigned up_to_high = (1U << CLAMP(high + 1, 0, CITY_HEIGHT)) - 1;
    return up_to_high & ~below_low;
}

Box city_bounds(const City *city)
{
    Box bounds = BOX_EMPTY;
    for (int y = 0; y < CITY_SIDE; y++) {
        int first = CITY_SIDE, last = -1;
        uint8_t heights = 0;
        for (int x = 0; x < CITY_SIDE; x++)
            if (city->columns[y][x]) {
                first = MIN(first, x);
                last = x;
                heights |= city->columns[y][x];
            }
        if (heights)
            bounds = box_union(bounds, (Box){{first, y, g_bit_nth_lsf(heights, -1)},
                                             {last, y, column_height(heights) - 1}});
    }
    return bounds;
}
