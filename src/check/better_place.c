#include "check/better_place.h"
#include "check/chaser_reach.h"

/* A step sideways counts for more than one up or down, so that a thing stays in its column. */
enum { SIDEWAYS_COST = CITY_HEIGHT + 1 };

enum { HEAD_START = 8 }; /* cells from an ant's home to the player's start */

static bool nearest_of(const Heights *suitable, Cell from, Cell *nearest)
{
    int least = G_MAXINT;
    for (int site = 0; site < SITE_COUNT; site++)
        for (unsigned heights = suitable->at[site]; heights; heights &= heights - 1) {
            Cell cell = node_cell(node_at(site, __builtin_ctz(heights)));
            int cost = SIDEWAYS_COST * cell_distance(cell, from) + ABS(cell.z - from.z);
            if (cost < least) {
                least = cost;
                *nearest = cell;
            }
        }
    return least != G_MAXINT;
}

bool better_place_for_spot(const Spots *spots, Cell spot, bool ant_will_do, Cell *better)
{
    const WaysOut *out = ant_will_do ? spots->with_ants : spots->on_foot;
    g_autofree Heights *suitable = g_new0(Heights, 1);
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++) {
            const ColumnReach *column = &spots->survey->columns[y][x];
            Site site = site_at(x, y);
            suitable->at[site] = (column->on_foot | column->with_ant) &
                                 out->player->reached.slots[site] &
                                 out->friend->reached.slots[site];
        }
    return nearest_of(suitable, spot, better);
}

bool better_place_for_start(const Survey *survey, Cell *better)
{
    g_autofree Range *from_outside = g_new0(Range, 1);
    g_autofree Range *way_out = g_new0(Range, 1);
    range_add(from_outside, node_of_cell((Cell){CITY_SIDE, CITY_SIDE, 0}));
    range_spread(from_outside, &survey->on_foot);
    range_find_way_out(way_out, &survey->on_foot, from_outside);
    g_autofree Heights *suitable = g_new(Heights, 1);
    for (int site = 0; site < SITE_COUNT; site++)
        suitable->at[site] = range_standing(way_out, &survey->on_foot, site);
    return nearest_of(suitable, survey->levels.start, better);
}

bool better_place_for_ant(const Survey *survey, Cell home, Cell *better)
{
    g_autofree Heights *suitable = g_new0(Heights, 1);
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++)
            suitable->at[site_at(x, y)] =
                survey->columns[y][x].on_foot & 1 &&
                cell_distance((Cell){x, y, 0}, survey->levels.start) >= HEAD_START &&
                chaser_can_leave(&survey->scenario, &survey->blocks, chaser_new(CHASER_ANT, (Cell){x, y, 0}));
    for (int ant = 0; ant < ANT_COUNT; ant++)
        suitable->at[node_site(node_of_cell(survey->levels.ant_homes[ant]))] = 0;
    return nearest_of(suitable, home, better);
}
