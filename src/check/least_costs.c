#include "check/least_costs.h"
#include "check/buckets.h"

/* A thing's index, or the number of a bit of Sights after those. */
typedef uint8_t Target;
enum { FIRST_SIGHT_TARGET = THING_MAX_COUNT, NO_TARGET = FIRST_SIGHT_TARGET + 8 * sizeof(Sights) };

typedef struct {
    uint32_t from;
    int cost;
} Source;

typedef struct {
    uint32_t vertex;
    int cost;
    Target target;
} Seed;

struct LeastCosts {
    const Lattice *lattice;
    ThingSet things;
    Sights sights;
    Buckets queue;
    Source *sources; /* the links into a vertex, between its `first_source` and the next one's */
    /* By vertex. */
    uint32_t *first_source;
    int *costs;
    Target *nearest;
};

/* A counting sort. */
static void list_sources(LeastCosts *least)
{
    const Lattice *lattice = least->lattice;
    uint32_t *ends = least->first_source = g_new0(uint32_t, lattice->vertex_count + 2);
    least->sources = g_new(Source, lattice->link_count);
    for (uint32_t i = 0; i < lattice->link_count; i++)
        ends[2 + lattice->links[i].to]++;
    for (uint32_t i = 0; i < lattice->vertex_count; i++)
        ends[i + 2] += ends[i + 1];
    const Link *link = lattice->links;
    for (uint32_t from = 0; from < lattice->vertex_count; from++)
        for (const Link *end = link + lattice->vertices[from].link_count; link < end; link++)
            least->sources[ends[1 + link->to]++] = (Source){from, link->cost};
}

LeastCosts *least_costs_new(const Lattice *lattice)
{
    LeastCosts *least = g_new0(LeastCosts, 1);
    least->lattice = lattice;
    least->costs = g_new(int, lattice->vertex_count);
    least->nearest = memset(g_new(Target, lattice->vertex_count), NO_TARGET, lattice->vertex_count);
    for (uint32_t i = 0; i < lattice->vertex_count; i++)
        least->costs[i] = NO_TARGET_COST;
    list_sources(least);
    return least;
}

void least_costs_free(LeastCosts *least)
{
    buckets_clear(&least->queue);
    g_free(least->sources);
    g_free(least->first_source);
    g_free(least->costs);
    g_free(least->nearest);
    g_free(least);
}

static Target target_at(const LeastCosts *least, const Vertex *vertex)
{
    if (vertex->sights & least->sights)
        return FIRST_SIGHT_TARGET + __builtin_ctz(vertex->sights & least->sights);
    const ThingSet entered =
        vertex->stop == NO_STOP ? 0 : lattice_stop(least->lattice, vertex->stop)->entered;
    return entered & least->things ? thing_set_first(entered & least->things) : NO_TARGET;
}

static inline void offer(LeastCosts *least, uint32_t vertex, int cost, Target target)
{
    if (cost < least->costs[vertex]) {
        least->costs[vertex] = cost;
        least->nearest[vertex] = target;
        buckets_push(&least->queue, cost, vertex);
    }
}

/* Lists the vertices whose nearest target is among these, which then have no cost. */
static uint32_t forget(LeastCosts *least, const bool *targets, Seed *seeds)
{
    uint32_t count = 0;
    for (uint32_t i = 0, end = least->lattice->vertex_count; i < end; i++)
        if (targets[least->nearest[i]]) {
            least->costs[i] = NO_TARGET_COST;
            least->nearest[i] = NO_TARGET;
            seeds[count++].vertex = i;
        }
    return count;
}

/* What a vertex costs as a target, or by way of a neighbour that has kept its cost. */
static Seed seed_at(const LeastCosts *least, uint32_t index)
{
    const Vertex *vertex = &least->lattice->vertices[index];
    const Target own = target_at(least, vertex);
    Seed seed = {index, own == NO_TARGET ? NO_TARGET_COST : 0, own};
    const Link *link = &least->lattice->links[vertex->first_link];
    for (const Link *end = link + vertex->link_count; link < end; link++)
        if (link->cost + least->costs[link->to] < seed.cost)
            seed = (Seed){index, link->cost + least->costs[link->to], least->nearest[link->to]};
    return seed;
}

/* Dijkstra's method, against the links, until all that cost no more than `*limit` are known. */
static void spread_back(LeastCosts *least, const int *limit)
{
    for (uint32_t index; buckets_pop(&least->queue, &index);) {
        const int cost = least->queue.lowest;
        if (cost != least->costs[index])
            continue;
        const Target target = least->nearest[index];
        const Source *source = &least->sources[least->first_source[index]];
        for (const Source *end = &least->sources[least->first_source[index + 1]]; source < end;
             source++)
            offer(least, source->from, cost + source->cost, target);
        if (cost > *limit)
            return;
    }
}

int least_costs_from(LeastCosts *least, uint32_t vertex)
{
    spread_back(least, &least->costs[vertex]);
    return least->costs[vertex];
}

const int *least_costs_up_to(LeastCosts *least, int limit)
{
    spread_back(least, &limit);
    return least->costs;
}

void least_costs_aim(LeastCosts *least, ThingSet things, Sights sights)
{
    const bool afresh = things & ~least->things || sights & ~least->sights;
    bool dropped[NO_TARGET + 1] = {[NO_TARGET] = afresh};
    for (int target = 0; target < NO_TARGET; target++)
        dropped[target] =
            afresh || !(target < FIRST_SIGHT_TARGET ? things >> target & 1
                                                    : sights >> (target - FIRST_SIGHT_TARGET) & 1);
    least->things = things;
    least->sights = sights;
    g_autofree Seed *seeds = g_new(Seed, least->lattice->vertex_count);
    const uint32_t count = forget(least, dropped, seeds);
    for (uint32_t i = 0; i < count; i++)
        seeds[i] = seed_at(least, seeds[i].vertex);
    for (uint32_t i = 0; i < count; i++)
        offer(least, seeds[i].vertex, seeds[i].cost, seeds[i].target);
}
