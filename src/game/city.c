#include "game/city.h"

void city_set_block(City *city, int x, int y, int z, bool present)
{
    if (city_contains(x, y) && (unsigned)z < CITY_HEIGHT)
        city->columns[y][x] = (city->columns[y][x] & ~(1 << z)) | present << z;
}

int city_count_blocks(const City *city)
{
    int count = 0;
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++)
            count += __builtin_popcount(city->columns[y][x]);
    return count;
}

void city_flip_ants(City *city, const Object objects[OBJECT_COUNT])
{
    for (const Object *ant = &objects[OBJECT_FIRST_ANT]; ant < &objects[OBJECT_COUNT]; ant++) {
        const int x = coordinate_swap(ant->x), y = coordinate_swap(ant->y);
        city_set_block(city, x, y, ant->z, !city_has_block(city, x, y, ant->z));
    }
}

static bool is_floor(const City *city, Cell cell, int z)
{
    return z >= 0 && !city_has_block(city, cell.x, cell.y, z) &&
           (z == 0 || city_has_block(city, cell.x, cell.y, z - 1));
}

Cell cell_settle(const City *city, Cell cell)
{
    /* Every column has a floor: the top of its highest block, or the ground. */
    for (int distance = 0;; distance++)
        for (int direction = -1; direction <= 1; direction += 2)
            if (is_floor(city, cell, cell.z + direction * distance))
                return (Cell){cell.x, cell.y, cell.z + direction * distance};
}

Cell cell_change_floor(const City *city, Cell cell, int direction)
{
    for (int z = cell.z + direction; z >= 0 && z <= CITY_HEIGHT; z += direction)
        if (is_floor(city, cell, z))
            return (Cell){cell.x, cell.y, z};
    return cell;
}
