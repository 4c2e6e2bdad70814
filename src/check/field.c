#include "check/field.h"

enum { HIGHEST_COST = COST_UNREACHED - 1 };

Field *field_new(void)
{
    Field *field = g_new(Field, 1);
    memset(field, 0, offsetof(Field, costs));
    return field;
}

void field_free(Field *field)
{
    buckets_clear(&field->queue);
    g_free(field);
}

static inline void relax(Field *field, Node node, int cost)
{
    cost = MIN(cost, HIGHEST_COST);
    if (cost >= field_cost(field, node))
        return;
    range_add(&field->reached, node);
    field->costs[node] = cost;
    buckets_push(&field->queue, cost, node);
}

static inline bool take_cheapest(Field *field, Node *node)
{
    while (buckets_pop(&field->queue, node))
        if (field->costs[*node] == field->queue.lowest)
            return true;
    buckets_clear(&field->queue);
    return false;
}

void field_seed(Field *field, Node node)
{
    relax(field, node, 0);
}

Field *field_new_from(Node start, const Graph *graph)
{
    Field *field = field_new();
    field_seed(field, start);
    const Graph local = *graph;
    Edge edges[MAX_EDGES];
    Node node;
    while (take_cheapest(field, &node)) {
        int cost = field->costs[node], count = graph_edges(&local, node, edges);
        for (int i = 0; i < count; i++)
            relax(field, edges[i].to, cost + edge_cost(graph, &edges[i]));
    }
    return field;
}

static inline void relax_column(Field *field, const Graph *graph, const Range *within, Node node)
{
    Site site = node_site(node);
    uint8_t steps = heights_at(graph->steps, site), ants = 0;
    do {
        const SlotMoves *column = graph->table->slots[graph->blocks->at[site] ^ ants];
        unsigned sources = column[node_slot(node)].sources & within->slots[site];
        for (; sources; sources &= sources - 1) {
            int slot = __builtin_ctz(sources);
            const Move *move = column[slot].moves;
            while (move->slot != node_slot(node))
                move++;
            if (ants >> slot_height(slot) ||
                (move->needs_wall && !graph_has_wall(graph, site, slot)))
                continue;
            relax(field, node_at(site, slot),
                  field->costs[node] + move->ticks + (ants ? graph->ant_cost : 0));
        }
    } while ((ants = next_subset(ants, steps)));
}

static inline void relax_step(Field *field, const Graph *graph, Node from, Node to)
{
    Site site = node_site(from);
    uint8_t imagined = graph_imagined(graph, site, node_slot(from)), ants = 0;
    do {
        const SlotMoves *column = graph->table->slots[graph->blocks->at[site] ^ ants];
        if (column[node_slot(from)].ahead == node_slot(to)) {
            relax(field, from, field->costs[to] + 1 + (ants ? graph->ant_cost : 0));
            return;
        }
    } while ((ants = next_subset(ants, imagined)));
}

/* The slow way, which knows of portals and bars. */
static void relax_sources(Field *field, const Graph *graph, const Range *within, Node node)
{
    Site sites[MAX_SOURCE_SITES];
    Edge edges[MAX_EDGES];
    for (int source = graph_source_sites(graph, node_site(node), sites); source-- > 0;)
        for (unsigned slots = within->slots[sites[source]]; slots; slots &= slots - 1) {
            const Node from = node_at(sites[source], __builtin_ctz(slots));
            for (int i = graph_edges(graph, from, edges); i-- > 0;)
                if (edges[i].to == node)
                    relax(field, from, field->costs[node] + edge_cost(graph, &edges[i]));
        }
}

void field_lead_back(Field *field, const Graph *graph, const Range *within)
{
    field->graph = graph;
    field->within = within;
}

/* From each node that costs up to `limit`. */
static void spread_back(Field *field, int limit)
{
    const Graph *graph = field->graph;
    const Range *within = field->within;
    Graph local = *graph;
    local.intruders = NULL;
    Node node;
    while ((int)field->queue.lowest <= limit && take_cheapest(field, &node)) {
        if (graph_diverts(&local, node_site(node))) {
            relax_sources(field, graph, within, node);
            continue;
        }
        relax_column(field, &local, within, node);
        int height = slot_height(node_slot(node));
        if (local.blocks->at[node_site(node)] >> height & 1)
            continue;
#pragma GCC unroll 4
        for (int facing = 0; facing < FACING_COUNT; facing++) {
            Site site = site_beside(node_site(node), facing);
            if (!graph_leads(&local, site, (facing + 2) % FACING_COUNT))
                continue;
            for (int slot = height; slot < SLOT_COUNT; slot += SLOT_ON_AIR) {
                Node from = node_at(site, slot);
                if (range_has(within, from) && field_cost(field, from) > field->costs[node] + 1)
                    relax_step(field, &local, from, node);
            }
        }
    }
}

bool field_settle(Field *field, Node node)
{
    while (field->queue.waiting && field_cost(field, node) > (int)field->queue.lowest &&
           range_has(field->within, node))
        spread_back(field, field->queue.lowest);
    return field_has(field, node);
}

Field *field_new_way_out(const Graph *graph, const Range *within)
{
    Field *field = field_new();
    for (int site = 0; site < SITE_COUNT; site++)
        if (within->slots[site] && (graph->exits || !site_in_city(site)))
            for (unsigned slots = within->slots[site]; slots; slots &= slots - 1)
                if (graph_is_out(graph, node_at(site, __builtin_ctz(slots))))
                    field_seed(field, node_at(site, __builtin_ctz(slots)));
    field_lead_back(field, graph, within);
    spread_back(field, HIGHEST_COST);
    return field;
}

bool field_next(const Field *field, const Graph *graph, Node node, Edge *edge)
{
    Edge edges[MAX_EDGES];
    int count = graph_edges(graph, node, edges);
    for (int i = 0; i < count; i++)
        if (field_cost(field, edges[i].to) + edge_cost(graph, &edges[i]) ==
            field_cost(field, node)) {
            *edge = edges[i];
            return true;
        }
    return false;
}

static bool leads_to(const Field *field, const Graph *graph, Node from, Node to, Edge *edge)
{
    Edge edges[MAX_EDGES];
    int count = field_cost(field, from) < field->costs[to] ? graph_edges(graph, from, edges) : 0;
    for (int i = 0; i < count; i++)
        if (edges[i].to == to &&
            field->costs[from] + edge_cost(graph, &edges[i]) == field->costs[to]) {
            *edge = edges[i];
            return true;
        }
    return false;
}

bool field_previous(const Field *field, const Graph *graph, Node *node, Edge *edge)
{
    Site sites[MAX_SOURCE_SITES];
    const int count = graph_source_sites(graph, node_site(*node), sites);
    for (int source = 0; source < count; source++) {
        const Site site = sites[source];
        for (int slot = 0; slot < SLOT_COUNT; slot++)
            if (leads_to(field, graph, node_at(site, slot), *node, edge)) {
                *node = node_at(site, slot);
                return true;
            }
    }
    return false;
}
