#include "check/better_place.h"
#include "check/chaser_reach.h"
#include "game/marker.h"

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

static void drop_things(const Scenario *scenario, Heights *suitable)
{
    for (int i = 0; i < scenario->thing_count; i++) {
        const Cell cell = scenario->things[i].cell;
        suitable->at[site_at(cell.x, cell.y)] &=
            thing_is_gate(scenario->things[i]) ? 0 : ~(1 << cell.z);
    }
}

static bool nearest_free_floor(const Survey *survey, Cell cell, bool with_way_out, Cell *better)
{
    g_autofree Heights *suitable = g_new0(Heights, 1);
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++) {
            const ColumnReach *column = &survey->columns[y][x];
            suitable->at[site_at(x, y)] =
                column->on_foot & ~(with_way_out ? column->no_way_back : 0);
        }
    drop_things(&survey->scenario, suitable);
    suitable->at[node_site(node_of_cell(survey->scenario.start))] = 0;
    return nearest_of(suitable, cell, better);
}

bool better_place_for_thing(const Survey *survey, Cell cell, Cell *better)
{
    return nearest_free_floor(survey, cell, true, better) ||
           nearest_free_floor(survey, cell, false, better);
}

bool better_place_for_spot(const SpotWays *ways, Cell spot, bool ant_will_do, Cell *better)
{
    if (!survey_is_classic(ways->survey))
        return nearest_free_floor(ways->survey, spot, true, better) && !cell_equal(*better, spot);
    const WaysOut *out = ant_will_do ? ways->with_ants : ways->on_foot;
    g_autofree Heights *suitable = g_new0(Heights, 1);
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++) {
            const ColumnReach *column = &ways->survey->columns[y][x];
            Site site = site_at(x, y);
            suitable->at[site] = (column->on_foot | column->with_ant) &
                                 out->player->reached.slots[site] &
                                 out->friend->reached.slots[site];
        }
    return nearest_of(suitable, spot, better);
}

static void mark_all_floors(const Survey *survey, Heights *suitable)
{
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++) {
            const uint8_t blocks = survey->blocks.at[site_at(x, y)];
            suitable->at[site_at(x, y)] = (blocks << 1 | 1) & ~blocks & COLUMN_FULL;
        }
    drop_things(&survey->scenario, suitable);
}

static void mark_floors_with_way_out(const Survey *survey, Heights *suitable)
{
    g_autofree Range *from_outside = g_new0(Range, 1);
    g_autofree Range *way_out = g_new0(Range, 1);
    range_add(from_outside, node_of_cell((Cell){CITY_SIDE, CITY_SIDE, 0}));
    range_spread(from_outside, &survey->on_foot);
    range_find_way_out(way_out, &survey->on_foot, from_outside);
    for (int site = 0; site < SITE_COUNT; site++)
        suitable->at[site] = range_standing(way_out, &survey->on_foot, site);
}

bool better_place_for_start(const Survey *survey, Cell *better)
{
    g_autofree Heights *suitable = g_new0(Heights, 1);
    (survey_is_classic(survey) ? mark_floors_with_way_out : mark_all_floors)(survey, suitable);
    return nearest_of(suitable, survey->scenario.start, better);
}

static bool nearest_home(const Survey *survey, Chaser chaser, uint8_t heights, int head_start,
                         Cell *better)
{
    const Scenario *scenario = &survey->scenario;
    g_autofree Heights *suitable = g_new0(Heights, 1);
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++)
            if (cell_distance((Cell){x, y, 0}, scenario->start) >= head_start)
                suitable->at[site_at(x, y)] = survey->columns[y][x].on_foot & heights;
    for (int i = 0; i < scenario->chaser_count; i++)
        suitable->at[node_site(node_of_cell(scenario->chasers[i].home))] = 0;
    drop_things(scenario, suitable);
    for (const Cell home = chaser.home; nearest_of(suitable, home, &chaser.home);) {
        if (chaser_can_leave(scenario, &survey->blocks, chaser)) {
            *better = chaser.home;
            return true;
        }
        suitable->at[site_at(chaser.home.x, chaser.home.y)] &= ~(1 << chaser.home.z);
    }
    return false;
}

bool better_place_for_chaser(const Survey *survey, int index, Cell *better)
{
    const Chaser chaser = survey->scenario.chasers[index];
    const uint8_t usual = survey->scenario.plays_as_classic ? 1 : COLUMN_FULL;
    return nearest_home(survey, chaser, usual, HEAD_START, better) ||
           nearest_home(survey, chaser, COLUMN_FULL, HEAD_START / 2, better);
}
