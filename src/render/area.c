#include "render/area.h"

#include <glib.h>

bool area_is_empty(Area area)
{
    return area.width <= 0 || area.height <= 0;
}

Area area_union(Area a, Area b)
{
    if (area_is_empty(a) || area_is_empty(b))
        return area_is_empty(a) ? b : a;
    const int x = MIN(a.x, b.x), y = MIN(a.y, b.y);
    return (Area){x, y, MAX(a.x + a.width, b.x + b.width) - x,
                  MAX(a.y + a.height, b.y + b.height) - y};
}

Area area_intersect(Area a, Area b)
{
    const int x = MAX(a.x, b.x), y = MAX(a.y, b.y);
    return (Area){x, y, MIN(a.x + a.width, b.x + b.width) - x,
                  MIN(a.y + a.height, b.y + b.height) - y};
}

Area area_grow(Area area, int margin)
{
    return (Area){area.x - margin, area.y - margin, area.width + 2 * margin,
                  area.height + 2 * margin};
}
