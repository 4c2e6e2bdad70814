#include "check/walks.h"
#include "check/buckets.h"

#define NONE G_MAXUINT32

enum { MOST_PHASES = 32, NO_TRAIL = 0 };

/* How a flood came to a vertex. */
typedef struct {
    uint32_t flood; /* its number; the rest is stale unless that is the latest */
    int cost;
    uint32_t parent, link; /* the parent is NONE after the first link */
    uint32_t trail;        /* to it; NO_TRAIL until a walk needs one */
} Mark;

/* A way, as its last link and the way before that. The walks of one flood share them. */
typedef struct {
    uint32_t link, before;
} Trail;

/* What a flood leaves out: see walks_onward(). */
typedef struct {
    int spent, horizon;
    const int *least; /* by vertex; NULL to leave out nothing */
    int *cheapest;    /* by vertex; or NULL */
    bool left_out;
} Limits;

struct Walks {
    Lattice *lattice;
    LeastCosts *least;
    Mark *marks; /* by vertex */
    uint32_t floods;
    Buckets queue;
    GArray *trails;     /* of Trail */
    GHashTable *lists;  /* by departure: all of its walks */
    GArray *some_walks; /* the latest that are not all */
    uint32_t *spreads;  /* by departure: what floods from it have taken */
    /* The cheapest that the search has come to each vertex, in the first phases that it met. */
    int phase_count;
    Phase phases[MOST_PHASES];
    int *cheapest[MOST_PHASES];
};

Walks *walks_new(Lattice *lattice)
{
    Walks *walks = g_new(Walks, 1);
    *walks =
        (Walks){lattice,
                least_costs_new(lattice),
                g_new0(Mark, lattice->vertex_count),
                .trails = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(Trail)), NO_TRAIL + 1),
                g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref),
                .spreads = g_new0(uint32_t, lattice->vertex_count)};
    return walks;
}

void walks_free(Walks *walks)
{
    least_costs_free(walks->least);
    g_free(walks->marks);
    buckets_clear(&walks->queue);
    g_array_unref(walks->trails);
    g_hash_table_unref(walks->lists);
    g_clear_pointer(&walks->some_walks, g_array_unref);
    g_free(walks->spreads);
    for (int i = 0; i < MOST_PHASES; i++)
        g_free(walks->cheapest[i]);
    g_free(walks);
}

void walks_aim(Walks *walks, ThingSet things, Sights sights)
{
    least_costs_aim(walks->least, things, sights);
}

int walks_least_cost(Walks *walks, uint32_t stop, Phase phase)
{
    return least_costs_from(walks->least, lattice_departure(walks->lattice, stop, phase));
}

static inline bool is_within(Limits *limits, uint32_t vertex, int cost)
{
    if (!limits->least)
        return true;
    cost += limits->spent;
    if (cost + limits->least[vertex] > limits->horizon ||
        (limits->cheapest && cost >= limits->cheapest[vertex])) {
        limits->left_out = true;
        return false;
    }
    if (limits->cheapest)
        limits->cheapest[vertex] = cost;
    return true;
}

static inline void spread_from(Walks *walks, const Vertex *vertex, uint32_t parent, int cost,
                               Limits *limits)
{
    const Link *links = walks->lattice->links;
    const uint32_t flood = walks->floods;
    for (uint32_t i = vertex->first_link, end = i + vertex->link_count; i < end; i++) {
        const int total = cost + links[i].cost;
        Mark *mark = &walks->marks[links[i].to];
        if ((mark->flood != flood || total < mark->cost) && is_within(limits, links[i].to, total)) {
            *mark = (Mark){flood, total, parent, i};
            buckets_push(&walks->queue, total, links[i].to);
        }
    }
}

static uint32_t keep_trail(Walks *walks, uint32_t end)
{
    GArray *trails = walks->trails;
    for (Mark *mark = &walks->marks[end]; mark && mark->trail == NO_TRAIL;) {
        Mark *parent = mark->parent == NONE ? NULL : &walks->marks[mark->parent];
        mark->trail = trails->len;
        const uint32_t before = !parent                     ? NO_TRAIL
                                : parent->trail == NO_TRAIL ? mark->trail + 1
                                                            : parent->trail;
        g_array_append_vals(trails, &(Trail){mark->link, before}, 1);
        mark = parent;
    }
    return walks->marks[end].trail;
}

/* Gives a trail's last link, and leaves the trail before that. */
static const Link *link_back(const Walks *walks, uint32_t *trail)
{
    const Trail last = g_array_index(walks->trails, Trail, *trail);
    *trail = last.before;
    return &walks->lattice->links[last.link];
}

static void add_walk(Walks *walks, GArray *list, uint32_t stop, uint32_t end)
{
    Walk walk = {stop, keep_trail(walks, end), walks->marks[end].cost};
    for (uint32_t trail = walk.trail; trail != NO_TRAIL;) {
        const Link *link = link_back(walks, &trail);
        walk.ticks += link->ticks;
        walk.bites += link->bites;
    }
    g_array_append_val(list, walk);
}

/* Dijkstra's method. Only the nearest place that has a sight is a stop for it. */
static GArray *list_walks(Walks *walks, uint32_t departure, Limits limits)
{
    const Vertex *vertices = walks->lattice->vertices;
    GArray *list = g_array_new(FALSE, FALSE, sizeof(Walk));
    walks->floods++;
    spread_from(walks, &vertices[departure], NONE, 0, &limits);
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
        spread_from(walks, vertex, index, cost, &limits);
        walks->spreads[departure]++;
        if (vertex->sights & ~seen)
            add_walk(walks, list, lattice_sight_stop(walks->lattice, index), index);
        seen |= vertex->sights;
    }
    if (limits.left_out) {
        g_clear_pointer(&walks->some_walks, g_array_unref);
        walks->some_walks = list;
    } else {
        g_hash_table_insert(walks->lists, GUINT_TO_POINTER(departure), list);
    }
    return list;
}

const GArray *walks_all_from(Walks *walks, uint32_t stop, Phase phase)
{
    const uint32_t departure = lattice_departure(walks->lattice, stop, phase);
    const GArray *list = g_hash_table_lookup(walks->lists, GUINT_TO_POINTER(departure));
    return list ? list : list_walks(walks, departure, (Limits){0});
}

void walks_begin_search(Walks *walks)
{
    walks->phase_count = 0;
}

static int *cheapest_in(Walks *walks, Phase phase)
{
    const Phase *known = memchr(walks->phases, phase, walks->phase_count);
    if (known)
        return walks->cheapest[known - walks->phases];
    if (walks->phase_count == MOST_PHASES)
        return NULL;
    walks->phases[walks->phase_count] = phase;
    int **cheapest = &walks->cheapest[walks->phase_count++];
    *cheapest = *cheapest ? *cheapest : g_new(int, walks->lattice->vertex_count);
    return memset(*cheapest, G_MAXINT8, walks->lattice->vertex_count * sizeof(int));
}

const GArray *walks_onward(Walks *walks, uint32_t stop, Phase phase, int spent, int horizon)
{
    const uint32_t departure = lattice_departure(walks->lattice, stop, phase);
    /* Once the parts have taken half as long as the whole could, it is better to have that. */
    if (walks->spreads[departure] > walks->lattice->vertex_count / 2 ||
        g_hash_table_contains(walks->lists, GUINT_TO_POINTER(departure)))
        return walks_all_from(walks, stop, phase);
    return list_walks(walks, departure,
                      (Limits){spent, horizon, least_costs_up_to(walks->least, horizon - spent),
                               cheapest_in(walks, phase)});
}

void walks_trace(const Walks *walks, uint32_t trail, GArray *edges)
{
    while (trail != NO_TRAIL) {
        const Edge edge = lattice_edge(walks->lattice, link_back(walks, &trail));
        g_array_prepend_val(edges, edge);
    }
}
