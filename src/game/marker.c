#include "game/marker.h"

#include <glib/gi18n.h>

Marker marker_of_spot(int rescue, int spot)
{
    return MARKER_FIRST_SPOT + rescue * SPOTS_PER_RESCUE + spot;
}

int marker_rescue(Marker marker)
{
    return marker < MARKER_FIRST_SPOT ? -1 : (marker - MARKER_FIRST_SPOT) / SPOTS_PER_RESCUE;
}

int marker_spot(Marker marker)
{
    return (marker - MARKER_FIRST_SPOT) % SPOTS_PER_RESCUE;
}

bool marker_exists(const Levels *levels, Marker marker)
{
    const int rescue = marker_rescue(marker);
    return rescue < 0 || (levels_has_rescue(levels, rescue) &&
                          marker_spot(marker) <= levels->rescues[rescue].last_spot);
}

bool marker_is_played(const Levels *levels, Marker marker)
{
    return marker_rescue(marker) < levels->rescue_count && marker_exists(levels, marker);
}

static const Cell *find_cell(const Levels *levels, Marker marker)
{
    if (marker == MARKER_START)
        return &levels->start;
    if (marker < MARKER_FIRST_SPOT)
        return &levels->ant_homes[marker - MARKER_FIRST_HOME];
    return &levels->rescues[marker_rescue(marker)].spots[marker_spot(marker)];
}

Cell marker_cell(const Levels *levels, Marker marker)
{
    return *find_cell(levels, marker);
}

void marker_set_cell(Levels *levels, Marker marker, Cell cell)
{
    *(Cell *)find_cell(levels, marker) = cell;
}

const Sprite *marker_sprite(const Game *game, Marker marker, int view)
{
    static const Object player = {.base = FRAME_BOY, .facing = 2}, ant = {.base = FRAME_ANT},
                        friend = {.base = FRAME_GIRL};
    const Object *object = marker == MARKER_START       ? &player
                           : marker < MARKER_FIRST_SPOT ? &ant
                                                        : &friend;
    return &game->sprites[sprite_index_of_frame(sprite_frame_of_object(object, view))];
}

char *marker_name(Marker marker)
{
    if (marker == MARKER_START)
        return g_strdup(_("Start"));
    if (marker < MARKER_FIRST_SPOT)
        return g_strdup_printf(_("Home of ant %d"), marker - MARKER_FIRST_HOME + 1);
    return g_strdup_printf(_("Rescue %d, spot %d"), marker_rescue(marker) + 1,
                           marker_spot(marker) + 1);
}

char *marker_tag(Marker marker)
{
    if (marker == MARKER_START)
        return g_strdup(_("Start"));
    if (marker < MARKER_FIRST_SPOT)
        return g_strdup_printf(_("Ant %d"), marker - MARKER_FIRST_HOME + 1);
    return g_strdup_printf("%d.%d", marker_rescue(marker) + 1, marker_spot(marker) + 1);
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
