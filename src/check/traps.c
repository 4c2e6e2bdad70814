#include "check/traps.h"

static int cause_of(const Scenario *scenario, const RegionLink *link)
{
    const ThingSet causes = link->entered & (scenario_things(scenario, THING_SWITCH, ANY_NUMBER) |
                                             scenario_things(scenario, THING_PORTAL, ANY_NUMBER));
    /* Of two portals, the one that is left. */
    const ThingSet left = causes & ~scenario_things_at(scenario, node_cell(link->arrival));
    return causes ? thing_set_first(left ? left : causes) : -1;
}

/* One step on air is a trap only for what it falls into, so that is the place to name. */
static Cell floor_under(const Survey *survey, Node node)
{
    Cell cell = node_cell(node);
    while (cell.z && !heights_have(&survey->blocks, (Cell){cell.x, cell.y, cell.z - 1}))
        cell.z--;
    return cell;
}

static int switch_thrown_in(PhaseSet phases)
{
    for (int number = 1; number <= LINK_COUNT; number++)
        if (!phases_any(phases_and(phases, phases_matching(phase_switch(number), 0))))
            return number;
    return 0;
}

/* A link out of the states that have `hope`, for a player who has neither entered what is `sought`
 * nor been in one of `ends`. */
static Trap find_last_link(const Survey *survey, ThingSet sought, const bool *ends,
                           const PhaseSet *hope, Loss loss)
{
    const Exploration *explored = survey->explored;
    g_autofree PhaseSet *states = exploration_from_start(explored, 0, sought, ends);
    Trap trap = {LOSS_NONE};
    int least = G_MAXINT;
    for (guint i = 0; i < explored->network->links->len; i++) {
        const RegionLink *link = network_link(explored->network, i);
        if (link->entered & sought || (ends && ends[link->from]))
            continue;
        const PhaseSet after =
            phases_after_link(link, phases_and(states[link->from], hope[link->from]));
        const PhaseSet lost = phases_without(after, hope[link->to]);
        if (!phases_any(lost))
            continue;
        const int cause = cause_of(explored->scenario, link);
        const Cell cell =
            cause < 0 ? floor_under(survey, link->arrival) : explored->scenario->things[cause].cell;
        const int cost = cell_distance(cell, explored->scenario->start) +
                         (range_has(&survey->foot_range, link->arrival) ? 0 : WORLD_SIDE);
        if (cost < least) {
            least = cost;
            trap = (Trap){loss, sought ? thing_set_first(sought) : -1, cell, cause,
                          switch_thrown_in(lost)};
        }
    }
    return trap;
}

static Trap find_for_treasure(const Survey *survey, ThingSet treasure)
{
    const Exploration *explored = survey->explored;
    const Network *network = explored->network;
    g_autofree PhaseSet *hope = network_new_states(network);
    for (guint i = 0; i < network->links->len; i++) {
        const RegionLink *link = network_link(network, i);
        if (link->entered & treasure)
            hope[link->from] =
                phases_or(hope[link->from], phases_before_link(link, explored->leaving[link->to]));
    }
    network_spread_back(network, hope);
    return find_last_link(survey, treasure, NULL, hope, LOSS_TREASURE);
}

Trap trap_find(const Survey *survey)
{
    const Scenario *scenario = &survey->scenario;
    const Exploration *explored = survey->explored;
    const bool won_at_exit =
        !(scenario->goals & (GOAL_RESCUE | GOAL_CLEAR)) && !scenario_needed_treasures(scenario);
    const ThingSet winning = won_at_exit ? explored->network->exits : 0;
    Trap trap = find_last_link(survey, winning, NULL, explored->leaving, LOSS_WAY_OUT);
    for (ThingSet left =
             scenario_needed_treasures(scenario) & ~scenario_things_at(scenario, scenario->start);
         left && !trap.loss; left &= left - 1)
        trap = find_for_treasure(survey, left & -left);
    return trap;
}

/* Whoever is in a region from which the friend is found counts as having found them. */
Trap trap_find_before_friend(const Survey *survey, Cell spot)
{
    const Exploration *explored = survey->explored;
    const Network *network = explored->network;
    g_autofree PhaseSet *hope = network_new_states(network);
    g_autofree bool *finds = g_new0(bool, network->region_count);
    for (uint32_t region = 0; region < network->region_count; region++) {
        const Node *end = network_nodes(network, region + 1);
        for (const Node *node = network_nodes(network, region); node < end && !finds[region];
             node++)
            finds[region] = survey_finds_from(survey, *node, spot);
        if (finds[region])
            hope[region] = explored->leaving[region];
    }
    network_spread_back(network, hope);
    return find_last_link(survey, 0, finds, hope, LOSS_FRIEND);
}
