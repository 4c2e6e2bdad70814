#include "check/regions.h"

static bool is_plain(const RegionLink *link)
{
    return !link->mask && !link->entered;
}

/* A counting sort, by the region at one end. */
static void index_links(const Network *network, bool by_target, uint32_t **first, uint32_t **links)
{
    uint32_t *ends = *first = g_new0(uint32_t, network->region_count + 2);
    *links = g_new(uint32_t, network->links->len + 1);
    for (guint i = 0; i < network->links->len; i++)
        ends[2 + (by_target ? network_link(network, i)->to : network_link(network, i)->from)]++;
    for (uint32_t region = 0; region < network->region_count; region++)
        ends[region + 2] += ends[region + 1];
    for (guint i = 0; i < network->links->len; i++) {
        const RegionLink *link = network_link(network, i);
        (*links)[ends[1 + (by_target ? link->to : link->from)]++] = i;
    }
}

static void drop_repeated_links(Network *network)
{
    g_autofree uint32_t *first = NULL, *order = NULL;
    index_links(network, false, &first, &order);
    g_autofree uint32_t *linked_from = g_new0(uint32_t, network->region_count); /* from 1 */
    GArray *kept = g_array_new(FALSE, FALSE, sizeof(RegionLink));
    for (guint i = 0; i < network->links->len; i++) {
        const RegionLink *link = network_link(network, order[i]);
        if (is_plain(link)) {
            if (linked_from[link->to] == link->from + 1)
                continue;
            linked_from[link->to] = link->from + 1;
        }
        g_array_append_vals(kept, link, 1);
    }
    g_array_unref(network->links);
    network->links = kept;
}

Network *network_new(const Scenario *scenario, const Graph *graph, const Node *roots, int count)
{
    Network *network = g_new0(Network, 1);
    network->nodes = g_array_new(FALSE, FALSE, sizeof(Node));
    network->first_nodes = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    network->links = g_array_new(FALSE, FALSE, sizeof(RegionLink));
    network->exits = scenario_things(scenario, THING_EXIT, ANY_NUMBER);
    regions_find(network, scenario, graph, roots, count);
    drop_repeated_links(network);
    index_links(network, false, &network->from.first, &network->from.links);
    index_links(network, true, &network->to.first, &network->to.links);
    return network;
}

void network_free(Network *network)
{
    g_array_unref(network->nodes);
    g_array_unref(network->first_nodes);
    g_array_unref(network->links);
    g_free(network->from.first);
    g_free(network->from.links);
    g_free(network->to.first);
    g_free(network->to.links);
    g_free(network);
}

uint32_t network_region_of(const Network *network, Node node)
{
    for (uint32_t region = 0; region < network->region_count; region++) {
        const Node *end = network_nodes(network, region + 1);
        for (const Node *at = network_nodes(network, region); at < end; at++)
            if (*at == node)
                return region;
    }
    return network->region_count;
}

PhaseSet *network_new_states(const Network *network)
{
    return g_new0(PhaseSet, network->region_count);
}

PhaseSet phases_after_link(const RegionLink *link, PhaseSet phases)
{
    if (link->mask)
        phases = phases_and(phases, phases_matching(link->mask, link->value));
    return link->keys | link->switches ? phases_after(phases, link->keys, link->switches) : phases;
}

PhaseSet phases_before_link(const RegionLink *link, PhaseSet phases)
{
    if (link->keys | link->switches)
        phases = phases_before(phases, link->keys, link->switches);
    return link->mask ? phases_and(phases, phases_matching(link->mask, link->value)) : phases;
}

static bool gain(PhaseSet *held, PhaseSet more)
{
    const bool grows = phases_any(phases_without(more, *held));
    *held = phases_or(*held, more);
    return grows;
}

static bool *list_held(const Network *network, const PhaseSet *states)
{
    bool *held = g_new(bool, network->region_count);
    for (uint32_t region = 0; region < network->region_count; region++)
        held[region] = phases_any(states[region]);
    return held;
}

/* Plain links lead to lower regions, so one sweep in the right direction follows them all. */
void network_spread(const Network *network, PhaseSet *states, ThingSet avoided, const bool *ends)
{
    g_autofree bool *waiting = list_held(network, states);
    for (bool again = true; again;) {
        again = false;
        for (uint32_t region = network->region_count; region-- > 0;) {
            if (!waiting[region] || (ends && ends[region]))
                continue;
            waiting[region] = false;
            for (uint32_t i = network->from.first[region]; i < network->from.first[region + 1];
                 i++) {
                const RegionLink *link = network_link(network, network->from.links[i]);
                if (!(link->entered & avoided) &&
                    gain(&states[link->to], phases_after_link(link, states[region]))) {
                    waiting[link->to] = true;
                    again |= link->to >= region;
                }
            }
        }
    }
}

void network_spread_back(const Network *network, PhaseSet *states)
{
    g_autofree bool *waiting = list_held(network, states);
    for (bool again = true; again;) {
        again = false;
        for (uint32_t region = 0; region < network->region_count; region++) {
            if (!waiting[region])
                continue;
            waiting[region] = false;
            for (uint32_t i = network->to.first[region]; i < network->to.first[region + 1]; i++) {
                const RegionLink *link = network_link(network, network->to.links[i]);
                if (gain(&states[link->from], phases_before_link(link, states[region]))) {
                    waiting[link->from] = true;
                    again |= link->from <= region;
                }
            }
        }
    }
}

ThingSet network_entered(const Network *network, const PhaseSet *states, const PhaseSet *into)
{
    ThingSet entered = 0;
    for (guint i = 0; i < network->links->len; i++) {
        const RegionLink *link = network_link(network, i);
        if (link->entered & ~entered &&
            phases_any(phases_and(phases_after_link(link, states[link->from]),
                                  into ? into[link->to] : PHASES_ALL)))
            entered |= link->entered;
    }
    return entered;
}
