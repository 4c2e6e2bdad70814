#include "check/survey.h"
#include "check/chaser_reach.h"

/* An ant is a last resort. */
enum { ANT_COST = 250 };

/* Where the player stands. */
typedef struct {
    Heights on_foot, with_ants, leaving;
} Floors;

static Graph players_graph(const Survey *survey, const Heights *steps)
{
    const bool has_exits = scenario_things(&survey->scenario, THING_EXIT, ANY_NUMBER);
    return (Graph){move_table(MOVER_PLAYER, survey->scenario.tweaks),
                   &survey->blocks,
                   steps,
                   .ant_cost = ANT_COST,
                   .portals = survey->portals.count ? &survey->portals : NULL,
                   .exits = has_exits ? &survey->exits : NULL};
}

/* As the level starts, and once the player has all of `opened`. Returns whether there are any. */
static bool find_ant_steps(Survey *survey, Phase opened)
{
    const Scenario *scenario = &survey->scenario;
    Heights *steps = &survey->ant_steps;
    g_autofree Heights *floors = g_new0(Heights, 1);
    chasers_mark(scenario, &survey->blocks, floors);
    if (opened) {
        g_autofree Heights *blocks = g_new(Heights, 1);
        survey_blocks_in(survey, opened, blocks);
        chasers_mark(scenario, blocks, floors);
    }
    uint8_t any = 0;
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++) {
            survey->columns[y][x].ants = floors->at[site_at(x, y)];
            any |= steps->at[site_at(x, y)] = floors->at[site_at(x, y)] & COLUMN_FULL;
        }
    /* An ant that was imagined inside a gate would hide it. */
    for (int i = 0; i < scenario->thing_count; i++) {
        const Cell cell = scenario->things[i].cell;
        if (thing_is_gate(scenario->things[i]))
            steps->at[site_at(cell.x, cell.y)] &= ~(1 << cell.z);
    }
    return any;
}

static void flood_classic(Survey *survey, Floors *floors)
{
    find_ant_steps(survey, 0);
    range_add(&survey->foot_range, node_of_cell(survey->scenario.start));
    range_spread(&survey->foot_range, &survey->on_foot);
    survey->range = survey->foot_range;
    range_spread(&survey->range, &survey->with_ants);
    range_find_way_out(&survey->way_out, &survey->with_ants, &survey->range);
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++) {
            const Site site = site_at(x, y);
            floors->on_foot.at[site] = range_standing(&survey->foot_range, &survey->on_foot, site);
            floors->with_ants.at[site] = range_standing(&survey->range, &survey->on_foot, site);
            floors->leaving.at[site] = range_standing(&survey->way_out, &survey->on_foot, site);
        }
}

static void mark_openers(Survey *survey, const Exploration *exploration, const Heights *floors,
                         const Heights *but_for)
{
    const Network *network = exploration->network;
    g_autofree uint8_t *openers = exploration_openers(exploration);
    for (uint32_t region = 0; region < network->region_count; region++) {
        if (!openers[region] || !phases_any(exploration->reached[region]))
            continue;
        const Node *end = network_nodes(network, region + 1);
        for (const Node *node = network_nodes(network, region); node < end; node++) {
            const Site site = node_site(*node);
            const int height = node_slot(*node);
            if (!site_in_city(site) ||
                !((floors->at[site] & ~heights_at(but_for, site)) >> height & 1))
                continue;
            survey->columns[site_y(site)][site_x(site)].openers |= (uint32_t)openers[region]
                                                                   << OPENER_BITS * height;
            survey->openers |= 1 << openers[region];
        }
    }
}

/* NULL if no ant can be a step. */
static Exploration *explore_with_ants(Survey *survey, Phase opened)
{
    return find_ant_steps(survey, opened) ? exploration_new(&survey->scenario, &survey->with_ants)
                                          : NULL;
}

static gpointer explore_with_ants_everywhere(gpointer data)
{
    Survey *survey = data;
    return explore_with_ants(
        survey, scenario_phase_of(&survey->scenario, scenario_all_things(&survey->scenario)));
}

/* Where ants go depends on what the player opens on foot. That is nearly always everything, so
 * another thread works on that guess meanwhile. */
static void flood_phases(Survey *survey, Floors *floors)
{
    const Scenario *scenario = &survey->scenario;
    GThread *guess = g_thread_new("survey", explore_with_ants_everywhere, survey);
    Exploration *on_foot = survey->explored_on_foot = exploration_new(scenario, &survey->on_foot);
    exploration_mark(on_foot, NULL, &survey->foot_range, &floors->on_foot);
    Exploration *with_ants = g_thread_join(guess);
    const Phase opened = scenario_phase_of(scenario, on_foot->entered);
    if (opened != scenario_phase_of(scenario, scenario_all_things(scenario))) {
        g_clear_pointer(&with_ants, exploration_free);
        with_ants = explore_with_ants(survey, opened);
    }
    Exploration *all = survey->explored = with_ants ? with_ants : on_foot;
    exploration_mark(all, NULL, &survey->range, &floors->with_ants);
    exploration_mark(all, all->leaving, &survey->way_out, &floors->leaving);
    mark_openers(survey, on_foot, &floors->on_foot, NULL);
    if (with_ants)
        mark_openers(survey, all, &floors->with_ants, &floors->on_foot);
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

static void describe_column(const Survey *survey, const Floors *floors, Site site,
                            ColumnReach *column)
{
    uint8_t reached = floors->with_ants.at[site];
    column->on_foot = floors->on_foot.at[site];
    column->with_ant = reached & ~column->on_foot;
    column->no_way_back = reached & ~floors->leaving.at[site];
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
        if (thing_is_gate(thing) && city_contains(thing.cell.x, thing.cell.y))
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

Survey *survey_new_for(const Game *game, int rescue)
{
    Survey *survey = g_atomic_rc_box_new0(Survey);
    scenario_of_level(&survey->scenario, game, rescue);
    lay_out(survey);
    survey->on_foot = players_graph(survey, NULL);
    survey->with_ants = players_graph(survey, &survey->ant_steps);
    g_autofree Floors *floors = g_new0(Floors, 1);
    (survey_is_classic(survey) ? flood_classic : flood_phases)(survey, floors);
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++)
            describe_column(survey, floors, site_at(x, y), &survey->columns[y][x]);
    return survey;
}

Survey *survey_ref(Survey *survey)
{
    return g_atomic_rc_box_acquire(survey);
}

static void survey_clear(gpointer data)
{
    Survey *survey = data;
    if (survey->explored != survey->explored_on_foot)
        exploration_free(survey->explored);
    g_clear_pointer(&survey->explored_on_foot, exploration_free);
}

void survey_unref(Survey *survey)
{
    g_atomic_rc_box_release_full(survey, survey_clear);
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
        if (!edges[i].by_portal && edge_heights(node, edges[i].to) >> spot.z & 1 &&
            node_cell(edges[i].to).z != spot.z)
            return true;
    return node_cell(node).z == spot.z;
}
