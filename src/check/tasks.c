#include "check/tasks.h"
#include "check/friend_reach.h"
#include "check/vitals.h"
#include "game/attempt.h"

enum {
    OFF_THE_MAP = 200, /* added where the graph knows no way on */
    ANT_WAIT = 60,     /* ticks */
    FINDING_REWARD = 10,
    HUNTING_TICKS = 60
};

static void seed_sight(Field *field, const Survey *survey, const Field *way_out, Cell spot)
{
    g_autoptr(GArray) nodes = spot_finding_nodes(survey, spot);
    bool any_way_out = false;
    for (guint i = 0; i < nodes->len; i++)
        any_way_out |= field_has(way_out, g_array_index(nodes, Node, i));
    for (guint i = 0; i < nodes->len; i++)
        if (!any_way_out || field_has(way_out, g_array_index(nodes, Node, i)))
            field_seed(field, g_array_index(nodes, Node, i));
}

static void lead_by(Task *task, const Survey *survey, const WaysOut *out, const Course *to_friend)
{
    task->course = course_over(survey, &out->player_graph, out->player);
    task->friend_course = course_over(survey, &out->friend_graph, out->friend);
    task->escort = (Escort){&task->course, &task->friend_course, to_friend,
                            !out->player_graph.exits, task->stray_cost};
}

static void list_classic_tasks(Tasks *tasks, const SpotWays *ways, Aim aim)
{
    const Survey *survey = tasks->survey;
    tasks->all = g_new0(Task, tasks->count = 2);
    Task *find = &tasks->all[0], *leave = &tasks->all[1];
    *find = (Task){TASK_FIND, .prepared = true, .field = field_new()};
    *leave = (Task){TASK_LEAVE, .escorted = true, .prepared = true};
    Node spot = node_of_cell(tasks->friend);
    /* If the way on foot is too long for the clock, an ant may give a short cut. */
    bool in_time = spot_fits_time(ways);
    bool there_on_foot = in_time && !ways->there.by_ant;
    const WaysOut *out = in_time && ways->reach == REACH_ON_FOOT ? ways->on_foot : ways->with_ants;
    find->graph = there_on_foot ? survey->on_foot : survey->with_ants;
    find->graph.ant_cost = ANT_WAIT;
    if (aim == AIM_AT_SPOT && range_has(&survey->foot_range, spot) && field_has(out->player, spot))
        field_seed(find->field, spot);
    else
        seed_sight(find->field, survey, out->player, tasks->friend);
    field_lead_back(find->field, &find->graph,
                    there_on_foot ? &survey->foot_range : &survey->range);
    find->course = course_over(survey, &find->graph, find->field);

    int way_out = ways->back.steps ? MAX(field_cost(out->friend, spot), ways->back.ticks) : 0;
    Node start = node_of_cell(survey->scenario.start);
    int way_there = field_settle(find->field, start) ? field_cost(find->field, start) : 0;
    find->stray_cost = leave->stray_cost = way_there + 2 * way_out + OFF_THE_MAP;
    /* A friend with no way out counts twice: as far from the end, and as far from the player. */
    find->beyond = TICK_DISTANCE * (ways->back.steps ? way_out : 2 * find->stray_cost) +
                   (aim == AIM_AT_SPOT ? FINDING_REWARD : ANT_WAIT) +
                   (ways->back.by_ant ? 2 * FARTHEST_ANT : 0);
    lead_by(leave, survey, out, &find->course);
}

static ThingSet things_of_kinds(const Scenario *scenario, uint16_t kinds)
{
    ThingSet set = 0;
    for (int i = 0; i < scenario->thing_count; i++)
        set |= kinds >> scenario->things[i].kind & 1 ? thing_bit(i) : 0;
    return set;
}

static Errand errand_from(const Spots *spots, int index, const State *state, Approach approach)
{
    const Scenario *scenario = &spots->ways[index].survey->scenario;
    const Object *player = &state->objects[OBJECT_PLAYER];
    Errand errand = errand_of_spot(&spots->levels, index);
    errand.start =
        node_within_fence(object_cell(player)) + (player->fall && !player->stun ? SLOT_ON_AIR : 0);
    errand.phase = state_phase(state);
    for (int i = 0; i < scenario->thing_count; i++)
        errand.gone |= state_is_gone(state, i) ? thing_bit(i) : 0;
    errand.gather = things_of_kinds(scenario, approach.gathered);
    errand.ticks = state_ticks_left(state);
    errand.energy = state->variables.player_energy.low;
    if (approach.reckless)
        errand.walking.bite_cost = 1;
    errand.walking.friend = object_cell(&state->objects[OBJECT_FRIEND]);
    errand.walking.up_to_friend =
        approach.aim == AIM_AT_SPOT && errand.walking.sought & SIGHT_FRIEND;
    errand.walking.chaser_distance = approach.aim == AIM_AT_SPOT ? 1 : BLAST_REACH;
    errand.walking.sought |= scenario->goals & GOAL_CLEAR ? chasers_at_large(state) : 0;
    for (int i = OBJECT_FIRST_ANT; i < state_object_count(state); i++)
        errand.walking.chasers[i - OBJECT_FIRST_ANT] = object_cell(&state->objects[i]);
    return errand;
}

/* Asks for less and less, until there is a plan. The chasers may come of their own accord. */
static Plan *find_plan(const Survey *survey, Errand errand)
{
    WalkRules *walking = &errand.walking;
    Plan *plan;
    while (!(plan = plan_new(survey, &errand))) {
        if (walking->up_to_friend)
            walking->up_to_friend = false;
        else if (walking->sought & SIGHT_CHASERS)
            walking->sought &= ~SIGHT_CHASERS;
        else if (!walking->with_ants && survey->scenario.chaser_count)
            walking->with_ants = true;
        else
            break;
    }
    return plan;
}

/* A leg may end at a thing and in sight of someone at once. */
static void add_tasks_of_leg(GArray *all, const Leg *leg, Phase after)
{
    Task task = {.leg = leg, .phase = leg->phase};
    if (leg->thing >= 0) {
        g_array_append_val(all, task);
        task = (Task){.phase = after};
    }
    if (leg->sights) {
        task.kind = leg->sights & SIGHT_OUT      ? TASK_LEAVE
                    : leg->sights & SIGHT_FRIEND ? TASK_FIND
                                                 : TASK_HUNT;
        task.chasers = leg->sights & SIGHT_CHASERS;
        g_array_append_val(all, task);
    }
}

/* For the chasers that the plan does not come near, as late as may be. */
static void add_last_hunt(GArray *all, Phase phase)
{
    guint place = all->len;
    while (place && (g_array_index(all, Task, place - 1).kind == TASK_LEAVE ||
                     g_array_index(all, Task, place - 1).kind == TASK_FIND))
        phase = g_array_index(all, Task, --place).phase;
    g_array_insert_vals(all, place, &(Task){TASK_HUNT, .phase = phase, SIGHT_CHASERS}, 1);
}

static void set_distances(Tasks *tasks)
{
    bool escorted = false;
    for (Task *task = tasks->all; task < tasks->all + tasks->count; task++) {
        task->escorted = escorted;
        escorted |= task->kind == TASK_FIND;
    }
    int beyond = 0;
    for (Task *task = tasks->all + tasks->count; task-- > tasks->all;) {
        int ticks = task->leg ? task->leg->ticks + (task->leg->by_ant ? 2 * FARTHEST_ANT : 0) : 0;
        ticks += task->kind == TASK_HUNT ? HUNTING_TICKS : 0;
        task->beyond = beyond;
        task->stray_cost = 2 * ticks + OFF_THE_MAP;
        beyond += TICK_DISTANCE * ticks + ANT_WAIT;
    }
}

static void list_planned_tasks(Tasks *tasks, const Errand *errand)
{
    const Scenario *scenario = &tasks->survey->scenario;
    GArray *all = g_array_new(FALSE, FALSE, sizeof(Task));
    Phase phase = errand->phase;
    tasks->plan = find_plan(tasks->survey, *errand);
    for (guint i = 0; tasks->plan && i < tasks->plan->legs->len; i++) {
        const Leg *leg = &g_array_index(tasks->plan->legs, Leg, i);
        phase = leg->thing < 0 ? leg->phase : phase_after(leg->phase, scenario->things[leg->thing]);
        add_tasks_of_leg(all, leg, phase);
    }
    if (scenario->goals & GOAL_CLEAR)
        add_last_hunt(all, phase);
    if (!all->len || g_array_index(all, Task, all->len - 1).kind != TASK_LEAVE)
        g_array_append_vals(all, &(Task){TASK_ROAM, .phase = phase}, 1);
    tasks->count = all->len;
    tasks->all = (Task *)(void *)g_array_free(all, FALSE);
    set_distances(tasks);
}

static bool needs_plan(const Survey *survey)
{
    const uint16_t weighty = 1 << THING_SPIKES | 1 << THING_TIME | 1 << THING_ENERGY;
    return !survey_is_classic(survey) || things_of_kinds(&survey->scenario, weighty);
}

Tasks *tasks_new(const Spots *spots, int index, const State *from, Approach approach)
{
    Tasks *tasks = g_new0(Tasks, 1);
    tasks->survey = spots->ways[index].survey;
    tasks->planned = needs_plan(tasks->survey);
    if (tasks->planned) {
        const Errand errand = errand_from(spots, index, from, approach);
        tasks->friend = errand.walking.friend;
        list_planned_tasks(tasks, &errand);
    } else {
        tasks->friend = spot_cell(&spots->levels, index);
        list_classic_tasks(tasks, &spots->ways[index], approach.aim);
    }
    return tasks;
}

void tasks_free(Tasks *tasks)
{
    for (Task *task = tasks->all; task < tasks->all + tasks->count; task++) {
        course_clear(&task->course);
        course_clear(&task->friend_course);
        g_clear_pointer(&task->hunt, hunt_free);
        g_clear_pointer(&task->field, field_free);
        g_clear_pointer(&task->ways_out, ways_out_free);
        g_free(task->blocks);
        g_free(task->barred);
    }
    g_free(tasks->all);
    g_clear_pointer(&tasks->plan, plan_free);
    g_free(tasks);
}

/* Every switch and all spikes, but for those that the leg itself enters. NULL if there are none. */
static Heights *find_barred(const Scenario *scenario, const Leg *leg)
{
    ThingSet things = things_of_kinds(scenario, 1 << THING_SWITCH | 1 << THING_SPIKES);
    if (!things)
        return NULL;
    Heights *barred = g_new0(Heights, 1);
    for (; things; things &= things - 1)
        heights_add(barred, scenario->things[thing_set_first(things)].cell);
    Node node = leg->from;
    for (guint i = 0; i < leg->edges->len; i++) {
        const Edge *edge = &g_array_index(leg->edges, Edge, i);
        barred->at[node_site(edge->to)] &= ~edge_entered(node, edge->to);
        node = edge->to;
    }
    return barred;
}

static WaysOut *find_ways_out(const Tasks *tasks, const Graph *graph, const Range *range)
{
    g_autofree Range *friend_range =
        friend_range_new(tasks->survey, graph, range, &tasks->friend, 1);
    return ways_out_new(tasks->survey, graph, range, friend_range);
}

static void find_course(Tasks *tasks, Task *task, const Course *to_friend)
{
    const Survey *survey = tasks->survey;
    const Range *range = tasks->plan->by_ant ? &survey->range : &survey->foot_range;
    task->graph = task->leg && task->leg->by_ant ? survey->with_ants : survey->on_foot;
    task->graph.blocks = task->blocks;
    task->graph.barred = task->barred =
        task->leg ? find_barred(&survey->scenario, task->leg) : NULL;
    task->graph.ant_cost = ANT_WAIT;
    if (task->kind == TASK_LEAVE && task->escorted) {
        task->ways_out = find_ways_out(tasks, &task->graph, range);
        lead_by(task, survey, task->ways_out, to_friend);
        return;
    }
    if (task->kind == TASK_LEAVE) {
        task->field = field_new_way_out(&task->graph, range);
    } else {
        field_seed(task->field = field_new(), task->leg->to);
        field_lead_back(task->field, &task->graph, range);
    }
    task->course = course_over(survey, &task->graph, task->field);
    task->escort = (Escort){&task->course, &task->course, to_friend, false, task->stray_cost};
}

void tasks_prepare(Tasks *tasks, int index)
{
    Task *task = &tasks->all[index];
    const Course *to_friend = NULL;
    for (int i = 0; i < index; i++)
        if (tasks->all[i].kind == TASK_FIND)
            to_friend = &tasks_at(tasks, i)->course;
    task->prepared = true;
    survey_blocks_in(tasks->survey, task->phase, task->blocks = g_new(Heights, 1));
    if (task->leg || task->kind == TASK_LEAVE)
        find_course(tasks, task, to_friend);
    if (task->kind == TASK_HUNT)
        task->hunt = hunt_new(task->blocks, &task->course);
}
