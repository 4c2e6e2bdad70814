#include "check/walks.h"
#include "check/buckets.h"
#include "check/least_costs.h"

#define NONE G_MAXUINT32

/* How a flood came to a vertex. */
typedef struct {
    uint32_t flood; /* its number; the rest is stale unless that is the latest */
    int cost;
    uint32_t parent, link; /* the parent is NONE after the first link */
} Mark;

typedef struct {
    GArray *walks; /* of Walk */
    int reach;     /* that it is good for */
} WalkList;

struct Walks {
    Lattice *lattice;
    LeastCosts *least;
    Mark *marks; /* by vertex */
    uint32_t floods;
    Buckets queue;
    GArray *trails;    /* the indices of each walk's links, from its last back, and then NONE */
    GHashTable *lists; /* of WalkList, by departure */
};

static void walk_list_free(gpointer list)
{
    g_array_unref(((WalkList *)list)->walks);
    g_free(list);
}

Walks *walks_new(Lattice *lattice)
{
    Walks *walks = g_new(Walks, 1);
    *walks = (Walks){lattice, least_costs_new(lattice), g_new0(Mark, lattice->vertex_count),
                     .trails = g_array_new(FALSE, FALSE, sizeof(uint32_t)),
                     g_hash_table_new_full(NULL, NULL, NULL, walk_list_free)};
    return walks;
}

void walks_free(Walks *walks)
{
    least_costs_free(walks->least);
    g_free(walks->marks);
    buckets_clear(&walks->queue);
    g_array_unref(walks->trails);
    g_hash_table_unref(walks->lists);
    g_free(walks);
}

static gboolean is_partial(gpointer departure, gpointer list, gpointer unused)
{
    return ((const WalkList *)list)->reach != ANY_COST;
}

void walks_aim(Walks *walks, ThingSet things, Sights sights)
{
    least_costs_aim(walks->least, things, sights);
    g_hash_table_foreach_remove(walks->lists, is_partial, NULL);
}

int walks_least_cost(Walks *walks, uint32_t stop, Phase phase)
{
    return least_costs_from(walks->least, lattice_departure(walks->lattice, stop, phase));
}

/* Returns whether it left out a link, as leading to no target within `reach`. */
static inline bool spread_from(Walks *walks, const Vertex *vertex, uint32_t parent, int cost,
                               const int *least, int reach)
{
    const Link *links = walks->lattice->links;
    const uint32_t flood = walks->floods;
    bool left_out = false;
    for (uint32_t i = vertex->first_link, end = i + vertex->link_count; i < end; i++) {
        const int total = cost + links[i].cost;
        Mark *mark = &walks->marks[links[i].to];
        if (mark->flood == flood && mark->cost <= total)
            continue;
        if (total + least[links[i].to] > reach) {
            left_out = true;
            continue;
        }
        *mark = (Mark){flood, total, parent, i};
        buckets_push(&walks->queue, total, links[i].to);
    }
    return left_out;
}

static void add_walk(Walks *walks, WalkList *list, uint32_t stop, uint32_t end)
{
    guint length = 0;
    for (uint32_t at = end; at != NONE; at = walks->marks[at].parent)
        length++;
    Walk walk = {stop, walks->trails->len, walks->marks[end].cost};
    g_array_set_size(walks->trails, walk.trail + length + 1);
    uint32_t *trail = &g_array_index(walks->trails, uint32_t, walk.trail);
    for (uint32_t at = end; at != NONE; at = walks->marks[at].parent) {
        const Link *link = &walks->lattice->links[ *trail++ = walks->marks[at].link];
        walk.ticks += link->ticks;
        walk.bites += link->bites;
    }
    *trail = NONE;
    g_array_append_val(list->walks, walk);
}

/* Dijkstra's method. Only the nearest place that has a sight is a stop for it. */
static WalkList *list_walks(Walks *walks, uint32_t departure, int reach)
{
    const Vertex *vertices = walks->lattice->vertices;
    const int *least = least_costs_up_to(walks->least, reach);
    WalkList *list = g_new(WalkList, 1);
    list->walks = g_array_new(FALSE, FALSE, sizeof(Walk));
    walks->floods++;
    bool partial = spread_from(walks, &vertices[departure], NONE, 0, least, reach);
    Sights seen = 0;
    for (uint32_t index; buckets_pop(&walks->queue, &index);) {
        const int cost = walks->queue.lowest;
        const Vertex *vertex = &vertices[index];
        if (cost != walks->marks[index].cost)
            continue;
        if (vertex->stop != NO_STOP) {
            add_walk(walks, list, vertex->stop, index);
            continue;
        }
        partial |= spread_from(walks, vertex, index, cost, least, reach);
        if (vertex->sights & ~seen)
            add_walk(walks, list, lattice_sight_stop(walks->lattice, index), index);
        seen |= vertex->sights;
    }
    list->reach = partial ? reach : ANY_COST;
    return list;
}

const GArray *walks_from(Walks *walks, uint32_t stop, Phase phase, int reach)
{
    const uint32_t departure = lattice_departure(walks->lattice, stop, phase);
    WalkList *list = g_hash_table_lookup(walks->lists, GUINT_TO_POINTER(departure));
    if (!list || list->reach < reach) {
        list = list_walks(walks, departure, reach);
        g_hash_table_insert(walks->lists, GUINT_TO_POINTER(departure), list);
    }
    return list->walks;
}

void walks_trace(const Walks *walks, uint32_t trail, GArray *edges)
{
    for (const uint32_t *link = &g_array_index(walks->trails, uint32_t, trail); *link != NONE;
         link++) {
        const Edge edge = lattice_edge(walks->lattice, &walks->lattice->links[*link]);
        g_array_prepend_val(edges, edge);
    }
}
