#include "check/plan.h"
#include "check/sweep.h"
#include "game/spot.h"

enum {
    BITE_COST = 200, /* ticks: a long way round is better than spikes */
    /* In walks weighed. There are too many orders to try them all for one that is in time. */
    ORDER_EFFORT = 1 << 25,
    THRIFT_EFFORT = 1 << 21
};

/* How far a plan has got. The rest follows from how it got there. */
typedef struct {
    ThingSet gone;
    uint32_t stop;
    Sights seen;
    Phase phase;
    int ticks, energy;
} Standing;

typedef struct {
    const Scenario *scenario;
    const Errand *errand;
    const Lattice *lattice;
    Sweeper *sweeper;
    ThingSet treasures, optional;
    Sights sought;
    bool careful;       /* it looks ahead, and goes back on its choices */
    bool thrifty;       /* it keeps within the time and the energy */
    gint64 most_effort; /* the sweeper's, at which it gives up */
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

static Sweep sweep_from(Planner *planner, const Standing *standing, bool to_all)
{
    const Wish wish = {standing->stop, standing->phase, things_wanted(planner, standing),
                       (to_all ? sights_left : sights_due)(planner, standing)};
    return (to_all ? sweep_to_all : sweep_to_nearest)(planner->sweeper, wish);
}

static const Label *arrival_at(const Sweep *sweep, guint i)
{
    return sweep_label(sweep, g_array_index(sweep->arrivals, uint32_t, i));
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
    const int ticks = standing->ticks +
                      scenario_ticks_gained(planner->scenario, things_wanted(planner, standing));
    for (guint i = 0; i < sweep->arrivals->len; i++) {
        const Label *label = arrival_at(sweep, i);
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
        const Label *end = sweep_label(sweep, index);
        const Stop *stop = stop_at(planner, end->stop);
        Leg leg = {sweep_label(sweep, end->parent)->phase, .to = stop->node,
                   g_array_new(FALSE, FALSE, sizeof(Edge)),
                   .thing = index && stop->entered ? thing_set_first(stop->entered) : -1, sights};
        for (bool begun = !index; !begun;) {
            const Label *to = sweep_label(sweep, index),
                        *from = sweep_label(sweep, index = to->parent);
            sweeper_trace(planner->sweeper, to, leg.edges);
            begun = !index || sweep_label(sweep, from->parent)->phase != from->phase;
        }
        leg.from = stop_at(planner, sweep_label(sweep, index)->stop)->node;
        leg.ticks = end->ticks - sweep_label(sweep, index)->ticks;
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
    const Label *label = sweep_label(sweep, index);
    if (planner->thrifty && !(is_in_time(standing, label) && is_survived(standing, label)))
        return false;
    const ThingSet taken =
        stop_at(planner, label->stop)->entered & things_wanted(planner, standing);
    const Standing next = {
        standing->gone | taken,
        label->stop,
        standing->seen | sights,
        label->phase,
        standing->ticks - label->ticks + scenario_ticks_gained(planner->scenario, taken),
        standing->energy - label->bites +
            scenario_count_among(planner->scenario, taken, THING_ENERGY) * ENERGY_GAIN,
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
    for (guint i = 0;
         i < sweep->arrivals->len && sweeper_effort(planner->sweeper) < planner->most_effort; i++) {
        const uint32_t index = g_array_index(sweep->arrivals, uint32_t, i);
        const Stop *stop = stop_at(planner, sweep_label(sweep, index)->stop);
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
    planner->most_effort =
        sweeper_effort(planner->sweeper) + (planner->thrifty ? THRIFT_EFFORT : ORDER_EFFORT);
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

static Sights sights_within_reach(Planner *planner, const Standing *start)
{
    g_auto(Sweep) sweep = sweep_from(planner, start, true);
    Sights sights = 0;
    for (guint i = 0; i < sweep.arrivals->len; i++)
        sights |= stop_at(planner, arrival_at(&sweep, i)->stop)->sights;
    return sights;
}

Plan *plan_new(const Survey *survey, const Errand *errand)
{
    if (is_ruled_out(survey, errand))
        return NULL;
    const Scenario *scenario = &survey->scenario;
    g_autoptr(Lattice) lattice = lattice_new(survey, &errand->walking, errand->start);
    g_autoptr(Sweeper) sweeper = sweeper_new(lattice);
    Planner planner = {scenario,
                       errand,
                       lattice,
                       sweeper,
                       scenario_needed_treasures(scenario),
                       errand->gather,
                       errand->walking.sought};
    const Standing start = {errand->gone,  FIRST_STOP,    0,
                            errand->phase, errand->ticks, errand->energy};
    if (planner.sought & SIGHT_CHASERS)
        planner.sought &= sights_within_reach(&planner, &start) | ~SIGHT_CHASERS;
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
