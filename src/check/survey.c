#include "check/survey.h"

/* An ant is a last resort. */
enum { ANT_COST = 250 };

static Graph graph_of(const Survey *survey, Mover mover, const Heights *steps,
                      const Heights *intruders)
{
    Graph graph = {move_table(mover, survey->scenario.tweaks), &survey->blocks, steps, intruders,
                   ANT_COST};
    if (mover == MOVER_PLAYER && survey->portals.count)
        graph.portals = &survey->portals;
    if (scenario_things(&survey->scenario, THING_EXIT, ANY_NUMBER))
        graph.exits = &survey->exits;
    return graph;
}

static void spread_from_start(const Survey *survey, const Graph *graph, Range *range)
{
    range_add(range, node_of_cell(survey->scenario.start));
    range_spread(range, graph);
}

static void spread_from_homes(const Survey *survey, const Graph *graph, Range *range)
{
    for (int i = 0; i < survey->scenario.chaser_count; i++)
        if (survey->scenario.chasers[i].period != PERIOD_STILL)
            range_add(range, node_within_fence(survey->scenario.chasers[i].home));
    range_spread(range, graph);
}

static void find_ant_steps(Survey *survey)
{
    Graph graph = graph_of(survey, MOVER_ANT, NULL, NULL);
    g_autofree Range *range = g_new0(Range, 1);
    spread_from_homes(survey, &graph, range);
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++) {
            Site site = site_at(x, y);
            survey->columns[y][x].ants = range_standing(range, &survey->on_foot, site);
            survey->ant_steps.at[site] = survey->columns[y][x].ants & COLUMN_FULL;
        }
}

/* Whether a player who steps into `site` at `height`, and lets go of the keys, falls badly. */
static bool is_bad_drop(const Survey *survey, Site site, int height)
{
    uint8_t blocks = survey->blocks.at[site];
    if (blocks >> height & 1)
        return false;
    const SlotMoves *on_air = &survey->on_foot.table->slots[blocks][height + SLOT_ON_AIR];
    return on_air->count && on_air->moves[0].bad_fall;
}

static void describe_column(const Survey *survey, Site site, ColumnReach *column)
{
    uint8_t reached = range_standing(&survey->range, &survey->on_foot, site);
    column->on_foot = range_standing(&survey->foot_range, &survey->on_foot, site);
    column->with_ant = reached & ~column->on_foot;
    column->no_way_back = reached & ~range_standing(&survey->way_out, &survey->on_foot, site);
    for (unsigned heights = reached & ~1u; heights; heights &= heights - 1) {
        int height = __builtin_ctz(heights);
        for (int facing = 0; facing < FACING_COUNT; facing++)
            if (is_bad_drop(survey, site_beside(site, facing), height))
                column->bad_falls[facing] |= 1 << height;
    }
}

void survey_change_phase(const Survey *survey, Phase phase, Heights *blocks)
{
    const Scenario *scenario = &survey->scenario;
    for (int i = 0; i < scenario->thing_count; i++) {
        const Thing thing = scenario->things[i];
        if (thing.kind == THING_DOOR || thing.kind == THING_FLIP)
            blocks->at[site_at(thing.cell.x, thing.cell.y)] =
                scenario_column_in(scenario, thing.cell.x, thing.cell.y, phase);
    }
}

void survey_blocks_in(const Survey *survey, Phase phase, Heights *blocks)
{
    *blocks = survey->blocks;
    survey_change_phase(survey, phase, blocks);
}

static void lay_out(Survey *survey)
{
    const Scenario *scenario = &survey->scenario;
    Portals *portals = &survey->portals;
    Cell places[1 + THING_MAX_COUNT] = {scenario->start};
    for (int i = 0; i < scenario->thing_count; i++) {
        const Cell cell = places[1 + i] = scenario->things[i].cell;
        if (scenario->things[i].kind == THING_EXIT)
            heights_add(&survey->exits, cell);
        if (scenario->things[i].kind == THING_PORTAL && scenario_twin(scenario, i) >= 0) {
            heights_add(&portals->cells, cell);
            portals->hops[portals->count].from = cell;
            portals->hops[portals->count++].to = scenario->things[scenario_twin(scenario, i)].cell;
        }
    }
    blocks_fence_city(&survey->blocks, &scenario->city, places, 1 + scenario->thing_count);
    survey_change_phase(survey, 0, &survey->blocks);
}

Survey *survey_new(const City *city, const Levels *levels)
{
    g_autofree Game *game = g_new0(Game, 1);
    game->cities[0] = *city;
    game->levels = *levels;
    return survey_new_for(game, 0);
}

Survey *survey_new_for(const Game *game, int rescue)
{
    Survey *survey = g_atomic_rc_box_new0(Survey);
    survey->levels = game->levels;
    scenario_of_level(&survey->scenario, game, rescue);
    lay_out(survey);
    survey->on_foot = graph_of(survey, MOVER_PLAYER, NULL, NULL);
    survey->with_ants = graph_of(survey, MOVER_PLAYER, &survey->ant_steps, NULL);
    find_ant_steps(survey);
    spread_from_start(survey, &survey->on_foot, &survey->foot_range);
    survey->range = survey->foot_range;
    range_spread(&survey->range, &survey->with_ants);
    range_find_way_out(&survey->way_out, &survey->with_ants, &survey->range);
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++)
            describe_column(survey, site_at(x, y), &survey->columns[y][x]);
    return survey;
}

Survey *survey_ref(Survey *survey)
{
    return g_atomic_rc_box_acquire(survey);
}

void survey_unref(Survey *survey)
{
    g_atomic_rc_box_release(survey);
}

bool survey_is_standing_place(const Survey *survey, Cell cell)
{
    Node node = node_within_fence(cell);
    uint8_t blocks = survey->blocks.at[node_site(node)];
    return cell.z <= CITY_HEIGHT && !(blocks >> cell.z & 1) &&
           survey->on_foot.table->slots[blocks][node_slot(node)].at_rest;
}

bool survey_finds_from(const Survey *survey, Node node, Cell spot)
{
    if (spot.z >= HEIGHT_COUNT ||
        cell_distance(node_cell(node), cell_within_fence(spot)) >= FINDING_DISTANCE)
        return false;
    Edge edges[MAX_EDGES];
    for (int i = graph_edges(&survey->on_foot, node, edges); i-- > 0;)
        if (edge_heights(node, edges[i].to) >> spot.z & 1 && node_cell(edges[i].to).z != spot.z)
            return true;
    return node_cell(node).z == spot.z;
}

/* It may have to rise or fall first. */
bool survey_ant_can_leave(const Survey *survey, Cell home)
{
    Graph graph = graph_of(survey, MOVER_ANT, NULL, NULL);
    Site site = node_site(node_within_fence(home));
    unsigned slots = 1 << node_slot(node_within_fence(home));
    for (unsigned tried = 0; slots != tried;) {
        int slot = __builtin_ctz(slots & ~tried);
        tried |= 1 << slot;
        Edge edges[MAX_EDGES];
        for (int i = graph_edges(&graph, node_at(site, slot), edges); i-- > 0;) {
            if (node_site(edges[i].to) != site)
                return true;
            slots |= 1 << node_slot(edges[i].to);
        }
    }
    return false;
}

/* An ant enters only empty cells, so it can be inside something (a block, which it then hides, or
 * another ant) only on appearing at a home. That is the one way that it ever rises. From there it
 * may walk on other ants, wherever they can be, so the set is grown until it holds still. */
static void bound_ants(const Survey *survey, Heights *ants)
{
    g_autofree Heights *homes = g_new0(Heights, 1);
    for (int ant = 0; ant < survey->scenario.chaser_count; ant++) {
        Cell home = survey->scenario.chasers[ant].home;
        if (city_contains(home.x, home.y) && home.z < CITY_HEIGHT)
            homes->at[site_at(home.x, home.y)] |= 1 << home.z;
    }
    Graph graph = graph_of(survey, MOVER_ANT, ants, homes);
    g_autofree Range *range = g_new0(Range, 1);
    for (bool grew = true; grew;) {
        grew = false;
        spread_from_homes(survey, &graph, range);
        for (int site = 0; site < SITE_COUNT; site++) {
            uint8_t passing = site_in_city(site) ? range_passing(range, &graph, site) : 0;
            grew |= (passing & COLUMN_FULL & ~ants->at[site]) != 0;
            ants->at[site] |= passing & COLUMN_FULL;
        }
    }
}

/* A blast only sends the player back to the start. A lost friend can be stood on, but whoever is
 * there would have fallen to the friend's height, and so have found them, without that help. */
Heights *survey_outer_bound(const Survey *survey)
{
    g_autofree Heights *ants = g_new0(Heights, 1);
    bound_ants(survey, ants);
    Graph graph = graph_of(survey, MOVER_PLAYER, NULL, ants);
    g_autofree Range *range = g_new0(Range, 1);
    spread_from_start(survey, &graph, range);
    Heights *bound = g_new(Heights, 1);
    for (int site = 0; site < SITE_COUNT; site++)
        bound->at[site] = range_passing(range, &graph, site);
    return bound;
}
