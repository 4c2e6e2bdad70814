#include "check/sighting.h"

enum { SIGHT = FINDING_DISTANCE - 1, SITES_IN_SIGHT = 2 * SIGHT * (SIGHT + 1) + 1 };

static void list_sites_in_sight(Cell spot, Site sites[SITES_IN_SIGHT])
{
    spot = cell_within_fence(spot);
    for (int dy = -SIGHT; dy <= SIGHT; dy++)
        for (int dx = ABS(dy) - SIGHT; dx <= SIGHT - ABS(dy); dx++)
            *sites++ = site_at(spot.x + dx, spot.y + dy);
}

GArray *spot_finding_nodes(const Survey *survey, Cell spot)
{
    GArray *nodes = g_array_new(FALSE, FALSE, sizeof(Node));
    Site sites[SITES_IN_SIGHT];
    list_sites_in_sight(spot, sites);
    for (int i = 0; i < SITES_IN_SIGHT && spot.z < HEIGHT_COUNT; i++)
        for (int slot = 0; slot < SLOT_COUNT; slot++) {
            Node node = node_at(sites[i], slot);
            if (range_has(&survey->range, node) && survey_finds_from(survey, node, spot))
                g_array_append_val(nodes, node);
        }
    return nodes;
}

bool spot_is_never_found(OuterBounds *bounds, Cell spot)
{
    if (!city_contains(spot.x, spot.y))
        return false;
    const Heights *bound = outer_bounds_get(bounds, false);
    Site sites[SITES_IN_SIGHT];
    list_sites_in_sight(spot, sites);
    for (int i = 0; bound && i < SITES_IN_SIGHT && spot.z < HEIGHT_COUNT; i++)
        if (bound->at[sites[i]] >> spot.z & 1)
            return false;
    return bound;
}
