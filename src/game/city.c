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
