#include "check/sweep.h"
#include "check/buckets.h"
#include "check/walks.h"

enum {
    /* What the nearest arrival may cost over the least, before any cost will do. */
    FIRST_SLACK = 2,
    SLACK_GROWTH = 4,
    LAST_SLACK = 128,
    ANY_COST = NO_TARGET_COST - 1
};

struct Sweeper {
    const Lattice *lattice;
    Walks *walks;
    gint64 effort;
    GArray *label_of; /* by stop and phase, during a sweep: an index plus one */
};

/* A sweep that is being made. */
typedef struct {
    Sweeper *sweeper;
    Wish wish;
    bool to_all;
    int horizon; /* the highest cost that it goes to */
    Sweep sweep;
    Buckets queue;
} Sweeping;

Sweeper *sweeper_new(Lattice *lattice)
{
    Sweeper *sweeper = g_new(Sweeper, 1);
    *sweeper = (Sweeper){lattice, walks_new(lattice),
                         .label_of = g_array_new(FALSE, TRUE, sizeof(uint32_t))};
    return sweeper;
}

void sweeper_free(Sweeper *sweeper)
{
    walks_free(sweeper->walks);
    g_array_unref(sweeper->label_of);
    g_free(sweeper);
}

gint64 sweeper_effort(const Sweeper *sweeper)
{
    return sweeper->effort;
}

static uint32_t *label_slot(Sweeper *sweeper, const Label *label)
{
    if (sweeper->label_of->len <= label->stop * PHASE_COUNT)
        g_array_set_size(sweeper->label_of, (label->stop + 1) * PHASE_COUNT);
    return &g_array_index(sweeper->label_of, uint32_t, label->stop * PHASE_COUNT + label->phase);
}

static inline void offer(Sweeping *sweeping, Label label)
{
    GArray *labels = sweeping->sweep.labels;
    uint32_t *slot = label_slot(sweeping->sweeper, &label);
    if (!*slot)
        *slot = g_array_set_size(labels, labels->len + 1)->len;
    else if (sweep_label(&sweeping->sweep, *slot - 1)->cost <= label.cost)
        return;
    g_array_index(labels, Label, *slot - 1) = label;
    buckets_push(&sweeping->queue, label.cost, *slot - 1);
}

static bool grants(const Stop *stop, const Wish *wish)
{
    return stop->entered & wish->things || stop->sights & wish->sights;
}

static void walk_on(Sweeping *sweeping, uint32_t index)
{
    Sweeper *sweeper = sweeping->sweeper;
    const Label from = *sweep_label(&sweeping->sweep, index);
    const GArray *walks = sweeping->to_all ? walks_all_from(sweeper->walks, from.stop, from.phase)
                                           : walks_onward(sweeper->walks, from.stop, from.phase,
                                                          from.cost, sweeping->horizon);
    sweeper->effort += walks->len;
    for (guint i = 0; i < walks->len; i++) {
        const Walk *walk = &g_array_index(walks, Walk, i);
        const int cost = from.cost + walk->cost;
        if (cost > sweeping->horizon)
            return;
        const Stop *stop = lattice_stop(sweeper->lattice, walk->stop);
        const Phase phase = (from.phase | stop->keys) ^ stop->switches;
        const bool arrives = grants(stop, &sweeping->wish);
        if (!(arrives || stop->gate >= 0 || phase != from.phase) ||
            !lattice_is_open(sweeper->lattice, stop, from.phase))
            continue;
        offer(sweeping, (Label){walk->stop, index, walk->trail, phase, cost,
                                from.ticks + walk->ticks, from.bites + walk->bites});
        if (arrives && !sweeping->to_all)
            sweeping->horizon = cost;
    }
}

static Sweep sweep_up_to(Sweeper *sweeper, Wish wish, bool to_all, int horizon)
{
    const Sweep sweep = {g_array_new(FALSE, FALSE, sizeof(Label)),
                         g_array_new(FALSE, FALSE, sizeof(uint32_t))};
    Sweeping sweeping = {sweeper, wish, to_all, horizon, sweep};
    walks_begin_search(sweeper->walks);
    offer(&sweeping, (Label){wish.stop, .phase = wish.phase});
    for (uint32_t index; buckets_pop(&sweeping.queue, &index);) {
        const Label label = *sweep_label(&sweep, index);
        if (label.cost != (int)sweeping.queue.lowest)
            continue;
        const Stop *stop = lattice_stop(sweeper->lattice, label.stop);
        if (grants(stop, &wish)) {
            g_array_append_val(sweep.arrivals, index);
            if (!to_all)
                break;
        }
        /* The walks that lead to any other stop lead past it too. */
        if (!index || stop->gate >= 0 || label.phase != sweep_label(&sweep, label.parent)->phase)
            walk_on(&sweeping, index);
    }
    buckets_clear(&sweeping.queue);
    for (guint i = 0; i < sweep.labels->len; i++)
        *label_slot(sweeper, sweep_label(&sweep, i)) = 0;
    return sweep;
}

Sweep sweep_to_all(Sweeper *sweeper, Wish wish)
{
    return sweep_up_to(sweeper, wish, true, ANY_COST);
}

/* The nearest arrival mostly costs little more than the least that it can, and few places are on a
 * way that is as cheap as that. */
Sweep sweep_to_nearest(Sweeper *sweeper, Wish wish)
{
    walks_aim(sweeper->walks, wish.things, wish.sights);
    const int least = walks_least_cost(sweeper->walks, wish.stop, wish.phase);
    for (int slack = FIRST_SLACK; least != NO_TARGET_COST && slack <= LAST_SLACK;
         slack *= SLACK_GROWTH) {
        Sweep sweep = sweep_up_to(sweeper, wish, false, least + slack);
        if (sweep.arrivals->len)
            return sweep;
        sweep_clear(&sweep);
    }
    return sweep_up_to(sweeper, wish, false, ANY_COST);
}

void sweep_clear(Sweep *sweep)
{
    g_array_unref(sweep->labels);
    g_array_unref(sweep->arrivals);
}

void sweeper_trace(const Sweeper *sweeper, const Label *label, GArray *edges)
{
    walks_trace(sweeper->walks, label->trail, edges);
}
