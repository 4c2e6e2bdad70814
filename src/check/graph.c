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

void blocks_fence_city(Heights *blocks, const City *city, const Cell *places, int count)
{
    memset(blocks, FENCE, sizeof *blocks);
    for (int y = FIRST_OPEN; y <= LAST_OPEN; y++)
        for (int x = FIRST_OPEN; x <= LAST_OPEN; x++)
            blocks->at[site_at(x, y)] = 0;
    for (int i = 0; i < count; i++) {
        if (blocks->at[site_at(places[i].x, places[i].y)] != FENCE)
            continue;
        open_lanes(blocks, places[i].x, places[i].y);
        open_lanes(blocks, FIRST_OPEN, FIRST_OPEN);
        open_lanes(blocks, LAST_OPEN, LAST_OPEN);
    }
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++)
            blocks->at[site_at(x, y)] = city->columns[y][x] & COLUMN_FULL;
}

static Node portal_arrival(const Portals *portals, Cell cell)
{
    int hop = 0;
    while (!cell_equal(portals->hops[hop].from, cell))
        hop++;
    return node_of_cell(portals->hops[hop].to);
}

int graph_divert(const Graph *graph, Node from, Edge *edges, int count)
{
    int kept = 0;
    for (int i = 0; i < count; i++) {
        Edge edge = edges[i];
        const Site site = node_site(edge.to);
        if (graph_diverts(graph, site)) {
            const uint8_t entered = edge_entered(from, edge.to);
            if (entered & heights_at(graph->barred, site))
                continue;
            const uint8_t portals = graph->portals ? entered & graph->portals->cells.at[site] : 0;
            if (portals) {
                const Cell portal = node_cell(node_at(site, first_entered(from, portals)));
                const int drop = node_cell(from).z - portal.z;
                edge = (Edge){portal_arrival(graph->portals, portal), drop > 0 ? drop + 1 : 1,
                              edge.by_ant, .by_portal = true};
            }
        }
        edges[kept++] = edge;
    }
    return kept;
}

static Site *list_sites_around(Site site, Site *sites)
{
    for (int side = 0; side < SIDE_COUNT; side++)
        *sites++ = site_on_side(site, side);
    return sites;
}

int graph_source_sites(const Graph *graph, Site site, Site sources[MAX_SOURCE_SITES])
{
    Site *end = list_sites_around(site, sources);
    for (int hop = 0; graph->portals && hop < graph->portals->count; hop++) {
        const Cell from = graph->portals->hops[hop].from, to = graph->portals->hops[hop].to;
        if (site_at(to.x, to.y) == site)
            end = list_sites_around(site_at(from.x, from.y), end);
    }
    return end - sources;
}
