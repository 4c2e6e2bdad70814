#include "check/spots.h"
#include "rules/rules.h"

enum { SIGHT = FINDING_DISTANCE - 1, SITES_IN_SIGHT = 2 * SIGHT * (SIGHT + 1) + 1 };

typedef struct {
    Spots *spots;
    Field *from_start_on_foot, *from_start;
    Heights *outer_bound; /* made when first needed */
} Workings;

static void list_sites_in_sight(Cell spot, Site sites[SITES_IN_SIGHT])
{
    spot = cell_within_fence(spot);
    for (int dy = -SIGHT; dy <= SIGHT; dy++)
        for (int dx = ABS(dy) - SIGHT; dx <= SIGHT - ABS(dy); dx++)
            *sites++ = site_at(spot.x + dx, spot.y + dy);
}

static bool is_at_or_falls_past(const Graph *graph, Node node, int height)
{
    Edge edges[MAX_EDGES];
    for (int i = graph_edges(graph, node, edges); i-- > 0;)
        if (edge_heights(node, edges[i].to) >> height & 1 && node_cell(edges[i].to).z != height)
            return true;
    return node_cell(node).z == height;
}

GArray *spot_finding_nodes(const Survey *survey, Cell spot)
{
    GArray *nodes = g_array_new(FALSE, FALSE, sizeof(Node));
    Site sites[SITES_IN_SIGHT];
    list_sites_in_sight(spot, sites);
    for (int i = 0; i < SITES_IN_SIGHT && spot.z < HEIGHT_COUNT; i++)
        for (int slot = 0; slot < SLOT_COUNT; slot++) {
            Node node = node_at(sites[i], slot);
            if (range_has(&survey->range, node) &&
                is_at_or_falls_past(&survey->on_foot, node, spot.z))
                g_array_append_val(nodes, node);
        }
    return nodes;
}

static bool is_certainly_unreachable(Workings *workings, Cell spot)
{
    const Survey *survey = workings->spots->survey;
    /* The bound covers neither the ground beyond the fence, nor an ant that rests on every tick
     * and so stays wherever the tape has it. */
    if (!city_contains(spot.x, spot.y) || survey->levels.ant_period == 1)
        return false;
    if (!workings->outer_bound)
        workings->outer_bound = survey_outer_bound(survey);
    Site sites[SITES_IN_SIGHT];
    list_sites_in_sight(spot, sites);
    for (int i = 0; i < SITES_IN_SIGHT && spot.z < HEIGHT_COUNT; i++)
        if (workings->outer_bound->at[sites[i]] >> spot.z & 1)
            return false;
    return true;
}

static Route route_new(void)
{
    return (Route){g_array_new(FALSE, FALSE, sizeof(RouteStep)), 0};
}

static void route_add(Route *route, const Edge *edge)
{
    RouteStep step = {node_cell(edge->to), edge->by_ant, edge->bad_fall};
    g_array_append_val(route->steps, step);
    route->ticks += edge->ticks;
}

static Route trace_there(const Field *field, const Graph *graph, Node node)
{
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(Edge));
    Edge edge;
    while (field_previous(field, graph, &node, &edge))
        g_array_append_val(edges, edge);
    Route route = route_new();
    route_add(&route, &(Edge){.to = node});
    for (guint i = edges->len; i-- > 0;)
        route_add(&route, &g_array_index(edges, Edge, i));
    return route;
}

static Route trace_back(const Field *field, const Graph *graph, Node node)
{
    Route route = route_new();
    Edge edge = {.to = node};
    do
        route_add(&route, &edge);
    while (field_next(field, graph, edge.to, &edge));
    return route;
}

/* On foot if possible; then with a way back if possible; then the nearest. */
static Node best_finding_node(const Workings *workings, const GArray *nodes, Cell spot)
{
    int friend_back =
        field_cost(workings->spots->friend_way_out, node_of_cell(cell_within_fence(spot)));
    Node best = 0;
    int best_cost = G_MAXINT;
    for (guint i = 0; i < nodes->len; i++) {
        Node node = g_array_index(nodes, Node, i);
        int there = field_has(workings->from_start_on_foot, node)
                        ? field_cost(workings->from_start_on_foot, node)
                        : 2 * COST_UNREACHED + field_cost(workings->from_start, node);
        int cost = there + MAX(field_cost(workings->spots->way_out, node), friend_back);
        if (cost < best_cost) {
            best_cost = cost;
            best = node;
        }
    }
    return best;
}

static Route find_way_back(const Spots *spots, Node player, Cell spot)
{
    const Survey *survey = spots->survey;
    Node friend = node_of_cell(cell_within_fence(spot));
    if (!field_has(spots->way_out, player) || !field_has(spots->friend_way_out, friend))
        return (Route){0};
    Route route = trace_back(spots->way_out, &survey->with_ants, player);
    Route friend_route = trace_back(spots->friend_way_out, &spots->friend_graph, friend);
    route.ticks = MAX(route.ticks, friend_route.ticks);
    g_array_unref(friend_route.steps);
    return route;
}

static SpotWays find_ways(Workings *workings, Cell spot)
{
    const Survey *survey = workings->spots->survey;
    g_autoptr(GArray) nodes = spot_finding_nodes(survey, spot);
    if (!nodes->len)
        return (SpotWays){is_certainly_unreachable(workings, spot) ? REACH_UNREACHABLE
                                                                   : REACH_DOUBTFUL};
    Node node = best_finding_node(workings, nodes, spot);
    Route back = find_way_back(workings->spots, node, spot);
    if (field_has(workings->from_start_on_foot, node))
        return (SpotWays){REACH_ON_FOOT,
                          trace_there(workings->from_start_on_foot, &survey->on_foot, node), back};
    return (SpotWays){REACH_WITH_ANT, trace_there(workings->from_start, &survey->with_ants, node),
                      back};
}

/* From the spots, and from wherever the player might lead the friend or a spot might be moved. */
static Field *find_friend_way_out(const Spots *spots)
{
    const Survey *survey = spots->survey;
    g_autofree Range *range = g_memdup2(&survey->range, sizeof(Range));
    for (int index = 0; index < spots->count; index++)
        range_add(range, node_of_cell(cell_within_fence(spot_cell(&survey->levels, index))));
    range_spread(range, &spots->friend_graph);
    return field_new_way_out(&spots->friend_graph, range);
}

Spots *spots_new(Survey *survey)
{
    Spots *spots = g_atomic_rc_box_new0(Spots);
    spots->survey = survey_ref(survey);
    spots->count = spot_count(&survey->levels);
    spots->friend_graph = survey->with_ants;
    spots->friend_graph.table = move_table(MOVER_FRIEND, survey->levels.tweaks);
    spots->way_out = field_new_way_out(&survey->with_ants, &survey->range);
    spots->friend_way_out = find_friend_way_out(spots);

    Node start = node_of_cell(survey->levels.start);
    g_autoptr(Field) from_start_on_foot = field_new_from(start, &survey->on_foot);
    g_autoptr(Field) from_start = field_new_from(start, &survey->with_ants);
    Workings workings = {spots, from_start_on_foot, from_start};
    for (int index = 0; index < spots->count; index++)
        spots->ways[index] = find_ways(&workings, spot_cell(&survey->levels, index));
    g_free(workings.outer_bound);
    return spots;
}

Spots *spots_ref(Spots *spots)
{
    return g_atomic_rc_box_acquire(spots);
}

static void spots_clear(gpointer data)
{
    Spots *spots = data;
    for (int index = 0; index < spots->count; index++) {
        g_clear_pointer(&spots->ways[index].there.steps, g_array_unref);
        g_clear_pointer(&spots->ways[index].back.steps, g_array_unref);
    }
    field_free(spots->way_out);
    field_free(spots->friend_way_out);
    survey_unref(spots->survey);
}

void spots_unref(Spots *spots)
{
    g_atomic_rc_box_release_full(spots, spots_clear);
}
