#include "check/spots.h"
#include "check/outer_bound.h"
#include "rules/rules.h"

enum { SIGHT = FINDING_DISTANCE - 1, SITES_IN_SIGHT = 2 * SIGHT * (SIGHT + 1) + 1 };

/* The spots of the levels that share a survey. */
typedef struct {
    Survey *survey;
    WaysOut *on_foot, *with_ants;
    int count;
    Cell cells[SPOT_MAX_COUNT];
    SpotWays ways[SPOT_MAX_COUNT];
} Group;

typedef struct {
    Group *spots;
    Field *from_start_on_foot, *from_start;
    const Range *friend_range;
    /* Made when first needed. */
    Heights *outer_bound;
    Field *unled_way_out; /* the friend's, with no need to be drawn along it */
} Workings;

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

static bool is_certainly_unreachable(Workings *workings, Cell spot)
{
    const Survey *survey = workings->spots->survey;
    /* The bound covers neither the ground beyond the fence, nor an ant that rests on every tick
     * and so stays wherever the tape has it. */
    if (!city_contains(spot.x, spot.y) || !outer_bound_holds(&survey->scenario))
        return false;
    if (!workings->outer_bound)
        workings->outer_bound = outer_bound_new(survey, false);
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
    route->by_ant |= edge->by_ant;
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

static Route find_way_there(const Workings *workings, Node node)
{
    const Survey *survey = workings->spots->survey;
    return field_has(workings->from_start_on_foot, node)
               ? trace_there(workings->from_start_on_foot, &survey->on_foot, node)
               : trace_there(workings->from_start, &survey->with_ants, node);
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
    g_array_unref(friend_route.steps);
    return route;
}

/* Follows the way that the friend would take alone, for as long as the player can lead. */
static bool find_where_friend_stays(Workings *workings, Node friend, Cell *cell)
{
    const Graph *led = &workings->spots->with_ants->friend_graph;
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
    const Group *spots = workings->spots;
    const Survey *survey = spots->survey;
    g_autoptr(GArray) nodes = spot_finding_nodes(survey, spot);
    if (!nodes->len)
        return (SpotWays){.reach = is_certainly_unreachable(workings, spot) ? REACH_UNREACHABLE
                                                                            : REACH_DOUBTFUL};
    Node friend = node_within_fence(spot);
    const WaysOut *out = spots->on_foot;
    Node player = best_finding_node(workings, out, nodes, friend);
    if (!ways_out_serve(out, player, friend)) {
        out = spots->with_ants;
        player = best_finding_node(workings, out, nodes, friend);
    }
    SpotWays ways = {.there = find_way_there(workings, player)};
    if (ways_out_serve(out, player, friend)) {
        ways.back = find_way_back(out, player, friend);
        /* If no step needs one, the player does to get ahead of the friend. */
        ways.back.by_ant |= out == spots->with_ants && !ways.there.by_ant;
    } else if (field_has(out->player, player)) {
        ways.friend_stays = find_where_friend_stays(workings, friend, &ways.friend_stays_at);
    }
    ways.reach = ways.there.by_ant || ways.back.by_ant ? REACH_WITH_ANT : REACH_ON_FOOT;
    return ways;
}

/* From the spots, and from wherever the player might lead the friend or a spot might be moved. */
static Range *find_friend_range(const Group *spots)
{
    const Survey *survey = spots->survey;
    Graph graph = survey->with_ants;
    graph.table = move_table(MOVER_FRIEND, survey->scenario.tweaks);
    Range *range = g_memdup2(&survey->range, sizeof(Range));
    for (int index = 0; index < spots->count; index++)
        range_add(range, node_within_fence(spots->cells[index]));
    range_spread(range, &graph);
    return range;
}

static Placing find_placing(const Survey *survey, Cell spot)
{
    if (!city_contains(spot.x, spot.y))
        return PLACING_OUTSIDE;
    const bool in_block =
        spot.z < CITY_HEIGHT && survey->blocks.at[site_at(spot.x, spot.y)] >> spot.z & 1;
    return in_block ? PLACING_IN_BLOCK : PLACING_FAIR;
}

static void find_breaks(const Workings *workings)
{
    Group *spots = workings->spots;
    const Survey *survey = spots->survey;
    Cell cells[SPOT_MAX_COUNT];
    SpotWays *broken[SPOT_MAX_COUNT];
    int count = 0;
    for (int index = 0; index < spots->count; index++)
        if (!spots->ways[index].there.steps) {
            cells[count] = spots->cells[index];
            broken[count++] = &spots->ways[index];
        }
    if (!count)
        return;
    WayBreak breaks[SPOT_MAX_COUNT];
    way_breaks_find(survey, cells, count, breaks);
    for (int i = 0; i < count; i++) {
        broken[i]->way_break = breaks[i];
        if (breaks[i].obstacle)
            broken[i]->to_break = find_way_there(workings, node_of_cell(breaks[i].at));
    }
}

static Group *group_new(Survey *survey, const Cell *cells, int count)
{
    Group *spots = g_atomic_rc_box_new0(Group);
    spots->survey = survey_ref(survey);
    spots->count = count;
    memcpy(spots->cells, cells, count * sizeof *cells);
    g_autofree Range *friend_range = find_friend_range(spots);
    spots->on_foot = ways_out_new(survey, &survey->on_foot, &survey->foot_range, friend_range);
    spots->with_ants = ways_out_new(survey, &survey->with_ants, &survey->range, friend_range);

    Node start = node_of_cell(survey->scenario.start);
    g_autoptr(Field) from_start_on_foot = field_new_from(start, &survey->on_foot);
    g_autoptr(Field) from_start = field_new_from(start, &survey->with_ants);
    Workings workings = {spots, from_start_on_foot, from_start, friend_range};
    for (int index = 0; index < count; index++) {
        SpotWays *ways = &spots->ways[index];
        *ways = find_ways(&workings, cells[index]);
        ways->placing = find_placing(survey, cells[index]);
        ways->survey = survey;
        ways->on_foot = spots->on_foot;
        ways->with_ants = spots->with_ants;
    }
    find_breaks(&workings);
    g_free(workings.outer_bound);
    g_clear_pointer(&workings.unled_way_out, field_free);
    return spots;
}

static void group_clear(gpointer data)
{
    Group *spots = data;
    for (int index = 0; index < spots->count; index++) {
        g_clear_pointer(&spots->ways[index].there.steps, g_array_unref);
        g_clear_pointer(&spots->ways[index].back.steps, g_array_unref);
        g_clear_pointer(&spots->ways[index].to_break.steps, g_array_unref);
    }
    ways_out_free(spots->on_foot);
    ways_out_free(spots->with_ants);
    survey_unref(spots->survey);
}

static void group_unref(gpointer group)
{
    g_atomic_rc_box_release_full(group, group_clear);
}

static Group *group_for(const Game *game, int rescue, const Scenario *scenario, const Cell *cells,
                        int count, const Spots *older)
{
    for (guint i = 0; older && i < older->groups->len; i++) {
        Group *group = older->groups->pdata[i];
        if (memcmp(&group->survey->scenario, scenario, sizeof *scenario) != 0 ||
            memcmp(&group->survey->levels, &game->levels, sizeof(Levels)) != 0)
            continue;
        return group->count == count && memcmp(group->cells, cells, count * sizeof *cells) == 0
                   ? g_atomic_rc_box_acquire(group)
                   : group_new(group->survey, cells, count);
    }
    g_autoptr(Survey) survey = survey_new_for(game, rescue);
    return group_new(survey, cells, count);
}

/* Finds the ways of one spot, and of every later one whose level has the same scenario. */
static void add_group(Spots *spots, const Game *game, const Scenario *scenarios, int first,
                      const Spots *older)
{
    const Levels *levels = &game->levels;
    const int rescue = spot_id(levels, first).rescue;
    Cell cells[SPOT_MAX_COUNT];
    int indices[SPOT_MAX_COUNT], count = 0;
    for (int index = first; index < spots->count; index++)
        if (memcmp(&scenarios[spot_id(levels, index).rescue], &scenarios[rescue],
                   sizeof(Scenario)) == 0) {
            cells[count] = spot_cell(levels, index);
            indices[count++] = index;
        }
    Group *group = group_for(game, rescue, &scenarios[rescue], cells, count, older);
    g_ptr_array_add(spots->groups, group);
    for (int i = 0; i < count; i++) {
        spots->ways[indices[i]] = group->ways[i];
        spots->ways[indices[i]].ticks_allowed += spots_ticks_allowed(levels, indices[i]);
    }
}

Spots *spots_new_for(const Game *game, const Spots *older)
{
    Spots *spots = g_atomic_rc_box_new0(Spots);
    spots->levels = game->levels;
    spots->count = spot_count(&game->levels);
    spots->groups = g_ptr_array_new_with_free_func(group_unref);
    g_autofree Scenario *scenarios = g_new(Scenario, game->levels.rescue_count);
    for (int rescue = 0; rescue < MIN(game->levels.rescue_count, RESCUE_MAX_COUNT); rescue++)
        scenario_of_level(&scenarios[rescue], game, rescue);
    for (int index = 0; index < spots->count; index++)
        if (!spots->ways[index].survey)
            add_group(spots, game, scenarios, index, older);
    if (!spots->count) {
        g_autoptr(Survey) survey = survey_new_for(game, 0);
        g_ptr_array_add(spots->groups, group_new(survey, &(Cell){0}, 0));
    }
    const Group *first = spots->groups->pdata[0];
    spots->survey = first->survey;
    spots->on_foot = first->on_foot;
    spots->with_ants = first->with_ants;
    return spots;
}

Spots *spots_new(Survey *survey)
{
    g_autofree Game *game = g_new0(Game, 1);
    game->cities[0] = survey->scenario.city;
    game->levels = survey->levels;
    return spots_new_for(game, NULL);
}

Spots *spots_ref(Spots *spots)
{
    return g_atomic_rc_box_acquire(spots);
}

static void spots_clear(gpointer data)
{
    g_ptr_array_unref(((Spots *)data)->groups);
}

void spots_unref(Spots *spots)
{
    g_atomic_rc_box_release_full(spots, spots_clear);
}
