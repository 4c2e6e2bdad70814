#include "check/classic_ways.h"
#include "check/friend_reach.h"

typedef struct {
    const Survey *survey;
    ClassicWays out;
    Field *from_start_on_foot, *from_start;
    const Range *friend_range;
    /* Made when first needed. */
    OuterBounds bounds;
    Field *unled_way_out; /* the friend's, with no need to be drawn along it */
} Workings;

static Route trace_there(const Field *field, const Graph *graph, Node node)
{
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(Edge));
    Edge edge;
    while (field_previous(field, graph, &node, &edge))
        g_array_append_val(edges, edge);
    Route route = route_new(node);
    for (guint i = edges->len; i-- > 0;)
        route_add(&route, &g_array_index(edges, Edge, i));
    return route;
}

static Route find_way_there(const Workings *workings, Node node)
{
    const Survey *survey = workings->survey;
    return field_has(workings->from_start_on_foot, node)
               ? trace_there(workings->from_start_on_foot, &survey->on_foot, node)
               : trace_there(workings->from_start, &survey->with_ants, node);
}

static Route trace_back(const Field *field, const Graph *graph, Node node)
{
    Route route = route_new(node);
    for (Edge edge = {.to = node}; field_next(field, graph, edge.to, &edge);)
        route_add(&route, &edge);
    return route;
}

/* With a way back if possible; then on foot if possible; then the nearest. */
static Node best_finding_node(const Workings *workings, const WaysOut *out, const GArray *nodes,
                              Node friend)
{
    int friend_back = field_cost(out->friend, friend);
    Node best = 0;
    int best_cost = G_MAXINT;
    for (guint i = 0; i < nodes->len; i++) {
        Node node = g_array_index(nodes, Node, i);
        int there = field_has(workings->from_start_on_foot, node)
                        ? field_cost(workings->from_start_on_foot, node)
                        : 2 * COST_UNREACHED + field_cost(workings->from_start, node);
        int back = field_has(out->player, node) ? MAX(field_cost(out->player, node), friend_back)
                                                : 6 * COST_UNREACHED;
        if (there + back < best_cost) {
            best_cost = there + back;
            best = node;
        }
    }
    return best;
}

static Route find_way_back(const WaysOut *out, Node player, Node friend)
{
    Route route = trace_back(out->player, &out->player_graph, player);
    Route friend_route = trace_back(out->friend, &out->friend_graph, friend);
    route.ticks = MAX(route.ticks, friend_route.ticks);
    route.by_ant |= friend_route.by_ant;
    route_clear(&friend_route);
    return route;
}

/* Follows the way that the friend would take alone, for as long as the player can lead. */
static bool find_where_friend_stays(Workings *workings, Node friend, Cell *cell)
{
    const Graph *led = &workings->out.with_ants->friend_graph;
    Graph unled = *led;
    unled.leads = NULL;
    if (!workings->unled_way_out)
        workings->unled_way_out = field_new_way_out(&unled, workings->friend_range);
    if (!field_has(workings->unled_way_out, friend))
        return false;
    for (Edge edge; field_next(workings->unled_way_out, &unled, friend, &edge); friend = edge.to)
        for (int facing = 0; facing < FACING_COUNT; facing++)
            if (node_site(edge.to) == site_beside(node_site(friend), facing) &&
                !graph_leads(led, node_site(friend), facing)) {
                *cell = node_cell(friend);
                return true;
            }
    return false;
}

static SpotWays find_ways(Workings *workings, Cell spot)
{
    const Survey *survey = workings->survey;
    g_autoptr(GArray) nodes = spot_finding_nodes(survey, spot);
    if (!nodes->len)
        return (SpotWays){.reach = spot_is_never_found(&workings->bounds, spot) ? REACH_UNREACHABLE
                                                                                : REACH_DOUBTFUL};
    Node friend = node_within_fence(spot);
    const WaysOut *out = workings->out.on_foot;
    Node player = best_finding_node(workings, out, nodes, friend);
    if (!ways_out_serve(out, player, friend)) {
        out = workings->out.with_ants;
        player = best_finding_node(workings, out, nodes, friend);
    }
    SpotWays ways = {.there = find_way_there(workings, player)};
    if (ways_out_serve(out, player, friend)) {
        ways.back = find_way_back(out, player, friend);
        /* If no step needs one, the player does to get ahead of the friend. */
        ways.back.by_ant |= out == workings->out.with_ants && !ways.there.by_ant;
    } else if (field_has(out->player, player)) {
        ways.friend_stays = find_where_friend_stays(workings, friend, &ways.friend_stays_at);
    }
    ways.reach = ways.there.by_ant || ways.back.by_ant ? REACH_WITH_ANT : REACH_ON_FOOT;
    return ways;
}

static void find_breaks(const Workings *workings, const Cell *spots, int count, SpotWays *ways)
{
    WayTarget targets[SPOT_MAX_COUNT] = {0};
    SpotWays *broken[SPOT_MAX_COUNT];
    int broken_count = 0;
    for (int index = 0; index < count; index++)
        if (!ways[index].there.steps) {
            targets[broken_count] = (WayTarget){spots[index], .is_friend = true};
            broken[broken_count++] = &ways[index];
        }
    WayBreak breaks[SPOT_MAX_COUNT];
    way_breaks_find(workings->survey, targets, broken_count, breaks);
    for (int i = 0; i < broken_count; i++) {
        broken[i]->way_break = breaks[i];
        if (breaks[i].obstacle)
            broken[i]->to_break = find_way_there(workings, node_of_cell(breaks[i].at));
    }
}

ClassicWays classic_ways_find(const Survey *survey, const Cell *spots, int count, SpotWays *ways)
{
    g_autofree Range *friend_range =
        friend_range_new(survey, &survey->with_ants, &survey->range, spots, count);
    const ClassicWays out = {
        ways_out_new(survey, &survey->on_foot, &survey->foot_range, friend_range),
        ways_out_new(survey, &survey->with_ants, &survey->range, friend_range)};
    const Node start = node_of_cell(survey->scenario.start);
    g_autoptr(Field) from_start_on_foot = field_new_from(start, &survey->on_foot);
    g_autoptr(Field) from_start = field_new_from(start, &survey->with_ants);
    Workings workings = {survey, out, from_start_on_foot, from_start, friend_range, {survey}};
    for (int index = 0; index < count; index++) {
        ways[index] = find_ways(&workings, spots[index]);
        ways[index].on_foot = out.on_foot;
        ways[index].with_ants = out.with_ants;
    }
    find_breaks(&workings, spots, count, ways);
    outer_bounds_clear(&workings.bounds);
    g_clear_pointer(&workings.unled_way_out, field_free);
    return out;
}
