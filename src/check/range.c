#include "check/range.h"

/* A ring of the sites that need another look, each at most once. */
typedef struct {
    Site sites[SITE_COUNT];
    bool waiting[SITE_COUNT];
    uint32_t head, tail;
} SiteQueue;

static inline void enqueue(SiteQueue *queue, Site site)
{
    if (!queue->waiting[site]) {
        queue->waiting[site] = true;
        queue->sites[queue->tail++ % SITE_COUNT] = site;
    }
}

static inline bool dequeue(SiteQueue *queue, Site *site)
{
    if (queue->head == queue->tail)
        return false;
    *site = queue->sites[queue->head++ % SITE_COUNT];
    queue->waiting[*site] = false;
    return true;
}

void range_spread(Range *range, const Graph *graph)
{
    const Graph local = *graph;
    g_autofree SiteQueue *queue = g_new0(SiteQueue, 1);
    g_autofree Range *done = g_new0(Range, 1);
    for (int site = 0; site < SITE_COUNT; site++)
        if (range->slots[site])
            enqueue(queue, site);
    for (Site site; dequeue(queue, &site);) {
        uint16_t ahead = 0, slots = range->slots[site], tried = done->slots[site];
        while (slots != tried) {
            int slot = __builtin_ctz(slots & ~tried);
            Targets targets = graph_targets(&local, site, slot);
            tried |= 1 << slot;
            slots |= targets.own;
            ahead |= targets.ahead;
        }
        range->slots[site] = done->slots[site] = slots;
#pragma GCC unroll 4
        for (int facing = 0; facing < FACING_COUNT; facing++) {
            Site beside = site_beside(site, facing);
            uint16_t gained = ahead & graph_open_slots(&local, beside) & ~range->slots[beside];
            if (gained) {
                range->slots[beside] |= gained;
                enqueue(queue, beside);
            }
        }
    }
}

/* Adds the slots of `candidates` that lead into the range. Returns whether there were any. */
static inline bool join_range(Range *range, const Graph *graph, Site site, uint16_t candidates)
{
    uint16_t around = 0, slots = range->slots[site], before;
#pragma GCC unroll 4
    for (int facing = 0; facing < FACING_COUNT; facing++) {
        Site beside = site_beside(site, facing);
        around |= range->slots[beside] & graph_open_slots(graph, beside);
    }
    do {
        before = slots;
        for (unsigned left = candidates & ~slots; left; left &= left - 1) {
            Targets targets = graph_targets(graph, site, __builtin_ctz(left));
            if (targets.own & slots || targets.ahead & around)
                slots |= left & -left;
        }
    } while (slots != before);
    bool grew = slots != range->slots[site];
    range->slots[site] = slots;
    return grew;
}

void range_find_way_out(Range *range, const Graph *graph, const Range *within)
{
    const Graph local = *graph;
    g_autofree SiteQueue *queue = g_new0(SiteQueue, 1);
    for (int site = 0; site < SITE_COUNT; site++) {
        if (!site_in_city(site))
            range->slots[site] = within->slots[site];
        else if (within->slots[site])
            enqueue(queue, site);
    }
    for (Site site; dequeue(queue, &site);) {
        if (!join_range(range, &local, site, within->slots[site]))
            continue;
#pragma GCC unroll 4
        for (int facing = 0; facing < FACING_COUNT; facing++) {
            Site beside = site_beside(site, facing);
            if (within->slots[beside] != range->slots[beside])
                enqueue(queue, beside);
        }
    }
}

uint8_t range_standing(const Range *range, const Graph *graph, Site site)
{
    uint8_t heights = 0;
    for (unsigned slots = range->slots[site]; slots; slots &= slots - 1) {
        int height = slot_height(__builtin_ctz(slots));
        if (graph->table->slots[graph->blocks->at[site]][height].at_rest)
            heights |= 1 << height;
    }
    return heights;
}

uint8_t range_passing(const Range *range, const Graph *graph, Site site)
{
    uint8_t heights = range_heights(range, site);
    /* A fall ends in the range, so it can add only what lies between two of these. */
    const unsigned between = heights ? (1u << g_bit_storage(heights)) - (heights & -heights) : 0;
    for (unsigned slots = range->slots[site];
         slots && between & ~heights & graph_open_heights(graph, site); slots &= slots - 1) {
        const int slot = __builtin_ctz(slots);
        for (unsigned ends = graph_targets(graph, site, slot).own; ends; ends &= ends - 1)
            heights |= edge_heights(node_at(site, slot), node_at(site, __builtin_ctz(ends)));
    }
    return heights;
}
