#include "check/plan.h"
#include "check/buckets.h"
#include "check/least_costs.h"
#include "game/spot.h"

enum {
    BITE_COST = 200, /* ticks: a long way round is better than spikes */
    /* In walks weighed. There are too many orders to try them all for one that is in time. */
    ORDER_EFFORT = 1 << 25,
    THRIFT_EFFORT = 1 << 21,
    /* What the nearest arrival may cost over the least, before any cost will do. */
    FIRST_SLACK = 2,
    SLACK_GROWTH = 4,
    LAST_SLACK = 128
};

/* How far a plan has got. The rest follows from how it got there. */
typedef struct {
    ThingSet gone;
    uint32_t stop;
    Sights seen;
    Phase phase;
    int ticks, energy;
} Standing;

/* The cheapest way to one stop in one phase. */
typedef struct {
    uint32_t stop, parent, trail;
    Phase phase;
    int cost, ticks, bites;
} Label;

/* Those from one standing, and the ones among them at which something wanted is had. */
typedef struct {
    GArray *labels;
    GArray *arrivals; /* of indices, the cheapest first */
    ThingSet things;
    Sights sights;
    bool whole;
    int horizon; /* the highest cost that it goes to */
} Sweep;

typedef struct {
    const Scenario *scenario;
    const Errand *errand;
    const Lattice *lattice;
    Walks *walks;
    ThingSet treasures, optional;
    Sights sought;
    bool careful; /* it looks ahead, and goes back on its choices */
    bool thrifty; /* it keeps within the time and the energy */
    gint64 effort;
    GArray *label_of; /* by stop and phase, during a sweep: an index plus one */
    GHashTable *failures;
    Plan *plan; /* which is made from its end back */
} Planner;

Errand errand_of_spot(const Levels *levels, int index)
{
    const int rescue = spot_id(levels, index).rescue;
    const uint8_t goals = rescue_goals(&levels->rescues[rescue]);
    return (Errand){
        .walking = {.bite_cost = BITE_COST,
                    .sought = (goals & GOAL_RESCUE ? SIGHT_FRIEND : 0) |
                              (goals & (GOAL_RESCUE | GOAL_ESCAPE) ? SIGHT_OUT : 0),
                    .friend = spot_cell(levels, index)},
        .start = node_of_cell(levels_start_in(levels, rescue)),
        .ticks = levels_number_in(levels, rescue, LEVEL_TIME) * TICKS_PER_TIME_UNIT,
        .energy = levels_number_in(levels, rescue, LEVEL_ENERGY),
    };
}

static const Stop *stop_at(const Planner *planner, uint32_t index)
{
    return lattice_stop(planner->lattice, index);
}

static const Label *label_at(const Sweep *sweep, uint32_t index)
{
    return &g_array_index(sweep->labels, Label, index);
}

static ThingSet things_wanted(const Planner *planner, const Standing *standing)
{
    return (planner->treasures | planner->optional) & ~standing->gone;
}

static Sights sights_left(const Planner *planner, const Standing *standing)
{
    return planner->sought & ~standing->seen;
}

/* The way out waits for everything else, and so does the friend unless that leads nowhere. */
static Sights sights_due(const Planner *planner, const Standing *standing)
{
    const Sights left = sights_left(planner, standing);
    if (planner->treasures & ~standing->gone || left & SIGHT_CHASERS)
        return left & SIGHT_CHASERS;
    return left & SIGHT_FRIEND ? SIGHT_FRIEND : left;
}

static uint32_t *label_slot(Planner *planner, uint32_t stop, Phase phase)
{
    if (planner->label_of->len <= stop * PHASE_COUNT)
        g_array_set_size(planner->label_of, (stop + 1) * PHASE_COUNT);
    return &g_array_index(planner->label_of, uint32_t, stop * PHASE_COUNT + phase);
}

static void offer(Planner *planner, Sweep *sweep, Buckets *queue, Label label)
{
    uint32_t *slot = label_slot(planner, label.stop, label.phase);
    if (!*slot)
        *slot = g_array_set_size(sweep->labels, sweep->labels->len + 1)->len;
    else if (label_at(sweep, *slot - 1)->cost <= label.cost)
        return;
    g_array_index(sweep->labels, Label, *slot - 1) = label;
    buckets_push(queue, label.cost, *slot - 1);
}

static void walk_on(Planner *planner, const Standing *standing, Sweep *sweep, Buckets *queue,
                    uint32_t index)
{
    const Label from = *label_at(sweep, index);
    const GArray *walks =
        walks_from(planner->walks, from.stop, from.phase, sweep->horizon - from.cost);
    const ThingSet things = things_wanted(planner, standing);
    const Sights sights = sights_left(planner, standing);
    const Sights due = sights_due(planner, standing);
    planner->effort -= walks->len;
    for (guint i = 0; i < walks->len; i++) {
        const Walk *walk = &g_array_index(walks, Walk, i);
        const int cost = from.cost + walk->cost;
        if (cost > sweep->horizon)
            return;
        const Stop *stop = stop_at(planner, walk->stop);
        const Phase phase = (from.phase | stop->keys) ^ stop->switches;
        const bool matters = stop->gate >= 0 || phase != from.phase || stop->entered & things ||
                             stop->sights & sights;
        if (!matters || !lattice_is_open(planner->lattice, stop, from.phase))
            continue;
        offer(planner, sweep, queue,
              (Label){walk->stop, index, walk->trail, phase, cost, from.ticks + walk->ticks,
                      from.bites + walk->bites});
        if (!sweep->whole && (stop->entered & things || stop->sights & due))
            sweep->horizon = cost;
    }
}

static void sweep_clear(Sweep *sweep)
{
    g_array_unref(sweep->labels);
    g_array_unref(sweep->arrivals);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sweep, sweep_clear)

/* Dijkstra's method. Unless it is to be `whole`, it ends at the first arrival that is due. */
static Sweep sweep_up_to(Planner *planner, const Standing *standing, bool whole, int horizon)
{
    Sweep sweep = {g_array_new(FALSE, FALSE, sizeof(Label)),
                   g_array_new(FALSE, FALSE, sizeof(uint32_t)), .whole = whole, horizon};
    g_auto(Buckets) queue = {0};
    const ThingSet things = things_wanted(planner, standing);
    const Sights sights = whole ? sights_left(planner, standing) : sights_due(planner, standing);
    offer(planner, &sweep, &queue, (Label){standing->stop, .phase = standing->phase});
    for (uint32_t index; (whole || !sweep.arrivals->len) && buckets_pop(&queue, &index);) {
        const Label label = *label_at(&sweep, index);
        if (label.cost != (int)queue.lowest)
            continue;
        const Stop *stop = stop_at(planner, label.stop);
        sweep.things |= stop->entered;
        sweep.sights |= stop->sights;
        if (stop->entered & things || stop->sights & sights)
            g_array_append_val(sweep.arrivals, index);
        /* The walks that lead to any other stop lead past it too. */
        if (!index || stop->gate >= 0 || label.phase != label_at(&sweep, label.parent)->phase)
            walk_on(planner, standing, &sweep, &queue, index);
    }
    for (guint i = 0; i < sweep.labels->len; i++)
        *label_slot(planner, label_at(&sweep, i)->stop, label_at(&sweep, i)->phase) = 0;
    return sweep;
}

/* The nearest arrival mostly costs little more than the least that it can, and so few places are on
 * a way that is as cheap as that. */
static Sweep sweep_from(Planner *planner, const Standing *standing, bool whole)
{
    if (whole)
        return sweep_up_to(planner, standing, whole, ANY_COST);
    walks_aim(planner->walks, things_wanted(planner, standing), sights_due(planner, standing));
    const int least = walks_least_cost(planner->walks, standing->stop, standing->phase);
    if (least == NO_TARGET_COST)
        return sweep_up_to(planner, standing, whole, 0);
    for (int slack = FIRST_SLACK; slack <= LAST_SLACK; slack *= SLACK_GROWTH) {
        Sweep sweep = sweep_up_to(planner, standing, whole, least + slack);
        if (sweep.arrivals->len)
            return sweep;
        sweep_clear(&sweep);
    }
    return sweep_up_to(planner, standing, whole, ANY_COST);
}

static int count_of_kind(const Planner *planner, ThingSet things, ThingKind kind)
{
    return __builtin_popcountll(things & scenario_things(planner->scenario, kind, ANY_NUMBER));
}

static int ticks_gained(const Planner *planner, ThingSet things)
{
    return count_of_kind(planner, things, THING_TIME) * TICKS_GAINED;
}

static bool is_in_time(const Standing *standing, const Label *label)
{
    return label->ticks <= standing->ticks;
}

static bool is_survived(const Standing *standing, const Label *label)
{
    return label->bites < standing->energy;
}

/* Whether all that is needed can still be had, each by itself. */
static bool is_hopeful(const Planner *planner, const Standing *standing, const Sweep *sweep)
{
    ThingSet things = planner->treasures & ~standing->gone;
    Sights sights = sights_left(planner, standing);
    const int ticks = standing->ticks + ticks_gained(planner, things_wanted(planner, standing));
    for (guint i = 0; i < sweep->arrivals->len; i++) {
        const Label *label = label_at(sweep, g_array_index(sweep->arrivals, uint32_t, i));
        if (!planner->thrifty || label->ticks <= ticks) {
            things &= ~stop_at(planner, label->stop)->entered;
            sights &= ~stop_at(planner, label->stop)->sights;
        }
    }
    return !things && !sights;
}

static void prepend_legs(Planner *planner, const Sweep *sweep, uint32_t index, Sights sights)
{
    Plan *plan = planner->plan;
    do {
        const Label *end = label_at(sweep, index);
        const Stop *stop = stop_at(planner, end->stop);
        Leg leg = {label_at(sweep, end->parent)->phase, .to = stop->node,
                   g_array_new(FALSE, FALSE, sizeof(Edge)),
                   .thing = index && stop->entered ? thing_set_first(stop->entered) : -1, sights};
        for (bool begun = !index; !begun;) {
            const Label *to = label_at(sweep, index), *from = label_at(sweep, index = to->parent);
            walks_trace(planner->walks, to->trail, leg.edges);
            begun = !index || label_at(sweep, from->parent)->phase != from->phase;
        }
        leg.from = stop_at(planner, label_at(sweep, index)->stop)->node;
        leg.ticks = end->ticks - label_at(sweep, index)->ticks;
        for (guint i = 0; i < leg.edges->len; i++)
            leg.by_ant |= g_array_index(leg.edges, Edge, i).by_ant;
        g_array_prepend_val(plan->legs, leg);
        plan->ticks += leg.ticks;
        plan->by_ant |= leg.by_ant;
        sights = 0;
    } while (index);
}

static bool plan_from(Planner *planner, const Standing *standing);

static bool plan_through(Planner *planner, const Standing *standing, const Sweep *sweep,
                         uint32_t index, Sights sights)
{
    const Label *label = label_at(sweep, index);
    if (planner->thrifty && !(is_in_time(standing, label) && is_survived(standing, label)))
        return false;
    const ThingSet taken =
        stop_at(planner, label->stop)->entered & things_wanted(planner, standing);
    const Standing next = {
        standing->gone | taken,
        label->stop,
        standing->seen | sights,
        label->phase,
        standing->ticks - label->ticks + ticks_gained(planner, taken),
        standing->energy - label->bites + count_of_kind(planner, taken, THING_ENERGY) * ENERGY_GAIN,
    };
    if (!plan_from(planner, &next))
        return false;
    prepend_legs(planner, sweep, index, sights);
    planner->plan->in_time &= is_in_time(standing, label);
    planner->plan->survives &= is_survived(standing, label);
    return true;
}

/* Tries the arrivals at any of these: the cheapest at each, or else all the others. */
static bool plan_through_any(Planner *planner, const Standing *standing, const Sweep *sweep,
                             ThingSet things, Sights sights, bool cheapest)
{
    ThingSet things_met = 0;
    Sights sights_met = 0;
    for (guint i = 0; i < sweep->arrivals->len && planner->effort > 0; i++) {
        const uint32_t index = g_array_index(sweep->arrivals, uint32_t, i);
        const Stop *stop = stop_at(planner, label_at(sweep, index)->stop);
        const ThingSet its_things = stop->entered & things;
        const Sights its_sights = stop->sights & sights;
        const bool first = its_things & ~things_met || its_sights & ~sights_met;
        things_met |= its_things;
        sights_met |= its_sights;
        if ((its_things || its_sights) && first == cheapest &&
            plan_through(planner, standing, sweep, index, its_sights))
            return true;
    }
    return false;
}

static bool plan_through_sweep(Planner *planner, const Standing *standing, const Sweep *sweep)
{
    const ThingSet things = things_wanted(planner, standing);
    Sights sooner = sights_due(planner, standing);
    if (planner->careful && planner->errand->gather & things)
        sooner &= SIGHT_CHASERS;
    const Sights later =
        (sights_due(planner, standing) | (sights_left(planner, standing) & SIGHT_FRIEND)) & ~sooner;
    return plan_through_any(planner, standing, sweep, things, sooner, true) ||
           plan_through_any(planner, standing, sweep, 0, later, true) ||
           plan_through_any(planner, standing, sweep, things, sooner | later, false);
}

/* False if it has failed from there before, with as much to spare. */
static bool is_worth_trying(Planner *planner, const Standing *standing)
{
    const uint64_t words[] = {standing->gone, (uint64_t)standing->stop << 32 | standing->seen,
                              standing->phase | (planner->thrifty ? standing->energy << 8 : 0)};
    g_autoptr(GBytes) key = g_bytes_new(words, sizeof words);
    const int ticks = planner->thrifty ? standing->ticks : 0;
    gpointer most;
    if (g_hash_table_lookup_extended(planner->failures, key, NULL, &most) &&
        GPOINTER_TO_INT(most) >= ticks)
        return false;
    g_hash_table_insert(planner->failures, g_steal_pointer(&key), GINT_TO_POINTER(ticks));
    return true;
}

/* It recurses once for each thing or sight, of which there are fewer than a hundred. */
static bool plan_from(Planner *planner, const Standing *standing)
{
    if (!(planner->treasures & ~standing->gone) && !sights_left(planner, standing))
        return true;
    if (!is_worth_trying(planner, standing))
        return false;
    g_auto(Sweep) sweep = sweep_from(planner, standing, planner->careful);
    return (!planner->careful || is_hopeful(planner, standing, &sweep)) &&
           plan_through_sweep(planner, standing, &sweep);
}

static void leg_clear(gpointer leg)
{
    g_array_unref(((Leg *)leg)->edges);
}

void plan_free(Plan *plan)
{
    g_array_unref(plan->legs);
    g_free(plan);
}

static Plan *try_planning(Planner *planner, const Standing *start)
{
    g_autoptr(GHashTable) failures =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    planner->failures = failures;
    g_autoptr(Plan) plan = planner->plan = g_new(Plan, 1);
    *plan = (Plan){g_array_new(FALSE, FALSE, sizeof(Leg)), .in_time = true, .survives = true};
    g_array_set_clear_func(plan->legs, leg_clear);
    planner->effort = planner->thrifty ? THRIFT_EFFORT : ORDER_EFFORT;
    return plan_from(planner, start) ? g_steal_pointer(&plan) : NULL;
}

/* Whether a treasure leaves the player with no way out. To find that by trying would take every
 * order of the others. */
static bool is_ruled_out(const Survey *survey, const Errand *errand)
{
    const Exploration *explored =
        errand->walking.with_ants ? survey->explored : survey->explored_on_foot;
    const ThingSet treasures = scenario_needed_treasures(&survey->scenario) & ~errand->gone;
    if (!explored || !treasures || !(errand->walking.sought & SIGHT_OUT))
        return false;
    const uint32_t region = network_region_of(explored->network, errand->start);
    if (region == explored->network->region_count)
        return false;
    g_autofree PhaseSet *states = network_new_states(explored->network);
    states[region] = phases_one(errand->phase);
    network_spread(explored->network, states, 0, NULL);
    return treasures & ~network_entered(explored->network, states, explored->leaving);
}

Plan *plan_new(const Survey *survey, const Errand *errand)
{
    if (is_ruled_out(survey, errand))
        return NULL;
    const Scenario *scenario = &survey->scenario;
    g_autoptr(Lattice) lattice = lattice_new(survey, &errand->walking, errand->start);
    g_autoptr(Walks) walks = walks_new(lattice);
    g_autoptr(GArray) label_of = g_array_new(FALSE, TRUE, sizeof(uint32_t));
    Planner planner = {scenario,
                       errand,
                       lattice,
                       walks,
                       scenario_needed_treasures(scenario),
                       errand->gather,
                       errand->walking.sought,
                       .label_of = label_of};
    const Standing start = {errand->gone,  FIRST_STOP,    0,
                            errand->phase, errand->ticks, errand->energy};
    if (planner.sought & SIGHT_CHASERS) {
        g_auto(Sweep) sweep = sweep_from(&planner, &start, true);
        planner.sought &= sweep.sights | ~SIGHT_CHASERS;
    }
    g_autoptr(Plan) plan = errand->gather ? NULL : try_planning(&planner, &start);
    planner.careful = true;
    if (!plan)
        plan = try_planning(&planner, &start);
    if (!plan || (plan->in_time && plan->survives))
        return g_steal_pointer(&plan);

    planner.thrifty = true;
    if (!plan->in_time)
        planner.optional |= scenario_things(scenario, THING_TIME, ANY_NUMBER);
    if (!plan->survives)
        planner.optional |= scenario_things(scenario, THING_ENERGY, ANY_NUMBER);
    Plan *thrifty = try_planning(&planner, &start);
    return thrifty ? thrifty : g_steal_pointer(&plan);
}
