/* Rectangles of pixels. */
#pragma once

#include <stdbool.h>

typedef struct {
    int x, y, width, height;
} Area;

bool area_is_empty(Area area);
Area area_union(Area a, Area b);
Area area_intersect(Area a, Area b);
Area area_grow(Area area, int margin);

/* Division that rounds down, also below zero. */
static inline int floor_divide(int number, int divisor)
{
    return number / divisor - (number % divisor < 0);
}
