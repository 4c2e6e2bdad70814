#include "check/exploration.h"

/* Every state that is out, or leads there. */
static PhaseSet *network_leaving(const Network *network, const Graph *graph)
{
    PhaseSet *states = network_new_states(network);
    for (uint32_t region = 0; region < network->region_count; region++)
        for (const Node *node = network_nodes(network, region);
             node < network_nodes(network, region + 1); node++)
            if (graph_is_out(graph, *node)) {
                states[region] = PHASES_ALL;
                break;
            }
    /* An exit in mid-air is passed in a fall, which has no nodes. */
    for (guint i = 0; graph->exits && i < network->links->len; i++) {
        const RegionLink *link = network_link(network, i);
        if (link->entered & network->exits)
            states[link->from] =
                phases_or(states[link->from], phases_before_link(link, PHASES_ALL));
    }
    network_spread_back(network, states);
    return states;
}

PhaseSet *exploration_from_start(const Exploration *exploration, Phase phase, ThingSet avoided,
                                 const bool *ends)
{
    PhaseSet *states = network_new_states(exploration->network);
    states[exploration->start] = phases_one(exploration->first_phase | phase);
    network_spread(exploration->network, states, avoided, ends);
    return states;
}

Exploration *exploration_new(const Scenario *scenario, const Graph *graph)
{
    Exploration *exploration = g_new(Exploration, 1);
    const Node start = node_of_cell(scenario_first_cell(scenario));
    Network *network = network_new(scenario, graph, &start, 1);
    *exploration = (Exploration){scenario, *graph, network, network_region_of(network, start)};
    const ThingSet at_start = scenario_things_at(scenario, scenario->start);
    exploration->first_phase = scenario_phase_of(scenario, at_start);
    exploration->reached = exploration_from_start(exploration, 0, 0, NULL);
    exploration->entered = network_entered(network, exploration->reached, NULL) | at_start;
    if (scenario_needs_way_out(scenario)) {
        exploration->leaving = network_leaving(network, graph);
    } else {
        exploration->leaving = network_new_states(network);
        memset(exploration->leaving, 0xFF, network->region_count * sizeof(PhaseSet));
    }
    return exploration;
}

void exploration_free(Exploration *exploration)
{
    network_free(exploration->network);
    g_free(exploration->reached);
    g_free(exploration->leaving);
    g_free(exploration);
}

static bool rests_at_gate(const Exploration *exploration, Cell cell, PhaseSet phases)
{
    const Phase mask = exploration->network->gates[site_at(cell.x, cell.y)];
    Phase phase = 0;
    do {
        const uint8_t column = scenario_column_in(exploration->scenario, cell.x, cell.y, phase);
        if (exploration->graph.table->slots[column][cell.z].at_rest &&
            phases_any(phases_and(phases, phases_matching(mask, phase))))
            return true;
    } while ((phase = next_subset(phase, mask)));
    return false;
}

void exploration_mark(const Exploration *exploration, const PhaseSet *only, Range *range,
                      Heights *standing)
{
    const Network *network = exploration->network;
    const Graph *graph = &exploration->graph;
    for (uint32_t region = 0; region < network->region_count; region++) {
        const PhaseSet phases =
            phases_and(exploration->reached[region], only ? only[region] : PHASES_ALL);
        if (!phases_any(phases))
            continue;
        const Node *end = network_nodes(network, region + 1);
        for (const Node *node = network_nodes(network, region); node < end; node++) {
            const Site site = node_site(*node);
            const int height = slot_height(node_slot(*node));
            range_add(range, *node);
            if (network->gates[site] ? rests_at_gate(exploration, node_cell(*node), phases)
                                     : graph->table->slots[graph->blocks->at[site]][height].at_rest)
                standing->at[site] |= 1 << height;
        }
    }
}

/* Breadth first, in waves of one more gate each. */
uint8_t *exploration_openers(const Exploration *exploration)
{
    enum { UNSEEN = OPENER_COUNT };
    const Network *network = exploration->network;
    uint8_t *openers = memset(g_malloc(network->region_count), UNSEEN, network->region_count);
    g_autofree uint32_t *order = g_new(uint32_t, network->region_count);
    uint32_t count = 0;
    openers[order[count++] = exploration->start] = OPENER_NONE;
    for (uint32_t wave = 0; wave < count;) {
        uint32_t wave_end = G_MAXUINT32;
        for (int gated = 0; gated < 2; gated++, wave_end = MIN(wave_end, count))
            for (uint32_t at = wave; at < MIN(count, wave_end); at++) {
                const uint32_t region = order[at];
                for (uint32_t i = network->from.first[region]; i < network->from.first[region + 1];
                     i++) {
                    const RegionLink *link = network_link(network, network->from.links[i]);
                    if (openers[link->to] == UNSEEN && (link->opener != 0) == gated &&
                        phases_any(phases_after_link(link, exploration->reached[region])))
                        openers[order[count++] = link->to] =
                            gated ? OPENER_FIRST_KEY + __builtin_ctz(link->opener)
                                  : openers[region];
                }
            }
        wave = wave_end;
    }
    return openers;
}
