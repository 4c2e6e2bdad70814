/* The cost of the cheapest way between some nodes and every other, by Dijkstra's method. A cost is
 * ticks, plus the graph's price for each move that needs an ant. */
#pragma once

#include "check/buckets.h"
#include "check/range.h"

enum { COST_UNREACHED = G_MAXUINT16 };

typedef struct {
    Buckets queue;      /* of the nodes that it has yet to spread from */
    const Graph *graph; /* this and the next are field_lead_back()'s */
    const Range *within;
    Range reached;
    uint16_t costs[NODE_COUNT]; /* unset where not reached */
} Field;

Field *field_new(void);
void field_free(Field *field);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Field, field_free)

static inline bool field_has(const Field *field, Node node)
{
    return range_has(&field->reached, node);
}

static inline int field_cost(const Field *field, Node node)
{
    return field_has(field, node) ? field->costs[node] : COST_UNREACHED;
}

static inline int edge_cost(const Graph *graph, const Edge *edge)
{
    return edge->ticks + (edge->by_ant ? graph->ant_cost : 0);
}

void field_seed(Field *field, Node node);

/* Makes it the costs to the seeds, from the nodes of `within`. Both are borrowed, and the graph may
 * have no intruders. It spreads only as far as field_settle() needs. */
void field_lead_back(Field *field, const Graph *graph, const Range *within);

/* Returns whether the field has a node, whose cost is then final, as are all that are lower. */
bool field_settle(Field *field, Node node);

/* The costs from `start`. */
Field *field_new_from(Node start, const Graph *graph);

/* The costs of leaving the city, or of getting to one of the graph's exits. */
Field *field_new_way_out(const Graph *graph, const Range *within);

/* The first edge of the cheapest way from `node`, in a field that has spread back. False at a
 * seed. */
bool field_next(const Field *field, const Graph *graph, Node node, Edge *edge);

/* The last edge of the cheapest way to `*node`, which becomes that edge's start. False at a
 * seed. */
bool field_previous(const Field *field, const Graph *graph, Node *node, Edge *edge);
