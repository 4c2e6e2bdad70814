#include "check/planned_ways.h"
#include "check/friend_reach.h"
#include "check/plan.h"

static Plan *plan_on_foot_or_not(const Survey *survey, Errand errand)
{
    Plan *plan = plan_new(survey, &errand);
    errand.walking.with_ants = true;
    return plan || survey->explored == survey->explored_on_foot ? plan : plan_new(survey, &errand);
}

static const Leg *leg_of(const Plan *plan, guint i)
{
    return &g_array_index(plan->legs, Leg, i);
}

static Route route_of_legs(const Survey *survey, const Plan *plan, guint first, guint end)
{
    Route route = route_new(first ? leg_of(plan, first - 1)->to
                                  : node_of_cell(scenario_first_cell(&survey->scenario)));
    for (guint i = first; i < end; i++) {
        const Leg *leg = leg_of(plan, i);
        for (guint edge = 0; edge < leg->edges->len; edge++)
            route_add(&route, &g_array_index(leg->edges, Edge, edge));
        if (leg->thing >= 0)
            route_step(&route, route_length(&route) - 1)->thing = leg->thing + 1;
    }
    return route;
}

/* The way back begins after the friend or the last treasure. With neither, all is the way there. */
static guint count_legs_there(const Scenario *scenario, const Plan *plan)
{
    const ThingSet treasures = scenario_needed_treasures(scenario);
    for (guint count = plan->legs->len; count; count--) {
        const Leg *leg = leg_of(plan, count - 1);
        if (leg->sights & SIGHT_FRIEND || (leg->thing >= 0 && treasures & thing_bit(leg->thing)))
            return count;
    }
    return plan->legs->len;
}

static ThingSet things_entered(const Plan *plan)
{
    ThingSet things = 0;
    for (guint i = 0; i < plan->legs->len; i++)
        things |= leg_of(plan, i)->thing < 0 ? 0 : thing_bit(leg_of(plan, i)->thing);
    return things;
}

static SpotWays broken_ways(const Survey *survey, Errand errand, bool certain, WayBreak way_break)
{
    SpotWays ways = {.reach = certain ? REACH_UNREACHABLE : REACH_DOUBTFUL, .way_break = way_break};
    errand.walking.sought = SIGHT_FRIEND;
    errand.walking.friend = way_break.at;
    errand.walking.up_to_friend = true;
    errand.gone = scenario_needed_treasures(&survey->scenario);
    errand.ticks = errand.energy = G_MAXINT16;
    g_autoptr(Plan) plan = way_break.obstacle ? plan_on_foot_or_not(survey, errand) : NULL;
    if (plan)
        ways.to_break = route_of_legs(survey, plan, 0, plan->legs->len);
    return ways;
}

static WayBreak first_break(const Prospects *prospects, ThingSet things)
{
    return things ? prospects->breaks[thing_set_first(things)] : (WayBreak){0};
}

/* False if all that the level asks for can be got to, taken one by one. */
static bool find_missing(OuterBounds *bounds, const Prospects *prospects, const Errand *errand,
                         SpotWays *ways)
{
    const Survey *survey = bounds->survey;
    const Scenario *scenario = &survey->scenario;
    const ThingSet treasures = scenario_needed_treasures(scenario) & ~prospects->had;
    const bool certain = treasures & prospects->impossible || prospects->never_out;
    const bool has_friend = scenario->goals & GOAL_RESCUE;
    const Cell spot = errand->walking.friend;
    g_autoptr(GArray) nodes = has_friend ? spot_finding_nodes(survey, spot) : NULL;
    if (nodes && !nodes->len) {
        WayBreak way_break;
        way_breaks_find(survey, &(WayTarget){spot, .is_friend = true}, 1, &way_break);
        *ways = broken_ways(survey, *errand, spot_is_never_found(bounds, spot), way_break);
        ways->lack = LACK_FRIEND;
    } else if (treasures) {
        *ways = broken_ways(survey, *errand, certain, first_break(prospects, treasures));
        ways->lack = LACK_TREASURE;
    } else if (!prospects->has_way_out && !has_friend) {
        *ways = broken_ways(survey, *errand, certain,
                            first_break(prospects, survey->explored->network->exits));
        ways->lack = LACK_WAY_OUT;
    }
    return ways->lack;
}

SpotWays planned_ways_find(OuterBounds *bounds, const Prospects *prospects, const Levels *levels,
                           int index)
{
    const Survey *survey = bounds->survey;
    const Scenario *scenario = &survey->scenario;
    const bool has_friend = scenario->goals & GOAL_RESCUE;
    Errand errand = errand_of_spot(levels, index);
    errand.start = node_of_cell(scenario_first_cell(scenario));
    errand.phase = survey->explored->first_phase;
    errand.gone = scenario_things_at(scenario, scenario->start);
    SpotWays ways = {0};
    if (find_missing(bounds, prospects, &errand, &ways))
        return ways;

    const bool may_leave = prospects->has_way_out && !prospects->dead_ends;
    g_autoptr(Plan) plan = may_leave ? plan_on_foot_or_not(survey, errand) : NULL;
    const bool leaves = plan;
    if (!plan && scenario_needs_way_out(scenario)) {
        errand.walking.sought &= ~SIGHT_OUT;
        plan = plan_on_foot_or_not(survey, errand);
    }
    if (!plan)
        return (SpotWays){.reach = REACH_DOUBTFUL, .lack = LACK_ORDER};

    const guint there = count_legs_there(scenario, plan);
    ways.reach = plan->by_ant ? REACH_WITH_ANT : REACH_ON_FOOT;
    ways.there = route_of_legs(survey, plan, 0, there);
    ways.ticks_allowed = scenario_ticks_gained(scenario, things_entered(plan));
    ways.spikes_kill = !plan->survives;
    if (leaves && (!has_friend || friend_has_way_out(survey, errand.walking.friend))) {
        ways.back = route_of_legs(survey, plan, there, plan->legs->len);
        ways.trap = trap_find(survey);
        if (!ways.trap.loss && has_friend)
            ways.trap = trap_find_before_friend(survey, errand.walking.friend);
    }
    return ways;
}
