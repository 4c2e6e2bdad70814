#include "check/friend_reach.h"

Graph friend_graph(const Survey *survey, const Graph *players)
{
    Graph graph = *players;
    graph.table = move_table(MOVER_FRIEND, survey->scenario.tweaks);
    return graph;
}

Range *friend_range_new(const Survey *survey, const Graph *players, const Range *players_range,
                        const Cell *spots, int count)
{
    const Graph graph = friend_graph(survey, players);
    Range *range = g_memdup2(players_range, sizeof(Range));
    for (int index = 0; index < count; index++)
        range_add(range, node_within_fence(spots[index]));
    range_spread(range, &graph);
    return range;
}

static bool comes_within(const Range *range, Cell cell, int distance, uint8_t heights)
{
    for (int dy = -distance; dy <= distance; dy++)
        for (int dx = ABS(dy) - distance; dx <= distance - ABS(dy); dx++)
            if (range_heights(range, site_at(cell.x + dx, cell.y + dy)) & heights)
                return true;
    return false;
}

/* The friend comes along through a portal that the player takes nearby. */
static bool follow_through_portals(const Survey *survey, Range *range)
{
    bool grew = false;
    for (int hop = 0; hop < survey->portals.count; hop++) {
        const Node arrival = node_of_cell(survey->portals.hops[hop].to);
        if (range_has(&survey->range, arrival) && !range_has(range, arrival) &&
            comes_within(range, survey->portals.hops[hop].from, FOLLOWING_DISTANCE - 1,
                         G_MAXUINT8)) {
            range_add(range, arrival);
            grew = true;
        }
    }
    return grew;
}

static bool friend_gets_out(const Survey *survey, const Range *range)
{
    const ThingSet exits = survey->explored->network->exits;
    for (ThingSet left = exits & survey->explored->entered; left; left &= left - 1) {
        const Cell exit = survey->scenario.things[thing_set_first(left)].cell;
        if (comes_within(range, exit, 1, 7 << exit.z >> 1))
            return true;
    }
    for (int site = 0; !exits && site < SITE_COUNT; site++)
        if (range->slots[site] && !site_in_city(site))
            return true;
    return false;
}

/* The player may open doors and throw switches on the way, so each that can be is either way. */
bool friend_has_way_out(const Survey *survey, Cell spot)
{
    const Scenario *scenario = &survey->scenario;
    const Phase opened = survey_phase_opened(survey);
    g_autofree Heights *loose = g_new0(Heights, 1);
    for (int i = 0; i < scenario->thing_count; i++)
        if (thing_is_gate(scenario->things[i]) && thing_phase_bit(scenario->things[i]) & opened &&
            scenario->things[i].cell.z < CITY_HEIGHT)
            heights_add(loose, scenario->things[i].cell);
    Graph graph = friend_graph(survey, &survey->with_ants);
    graph.intruders = loose;
    g_autofree Range *range = g_new0(Range, 1);
    range_add(range, node_within_fence(spot));
    do
        range_spread(range, &graph);
    while (follow_through_portals(survey, range));
    return friend_gets_out(survey, range);
}
