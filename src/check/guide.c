#include "check/guide.h"
#include "check/vitals.h"
#include "game/attempt.h"

enum {
    ENERGY_COST = 4,
    GRENADE_COST = 30, /* where the chasers must be cleared */
    DEED_DISTANCE = 40 /* for each chaser that is left then, and each treasure with no plan */
};

static bool is_entered(const Tasks *tasks, const Task *task, const State *state)
{
    const Thing thing = tasks->survey->scenario.things[task->leg->thing];
    const Cell cell = object_cell(&state->objects[OBJECT_PLAYER]);
    const Phase bit = thing_phase_bit(thing);
    switch (thing.kind) {
    case THING_KEY: return state_phase(state) & bit;
    case THING_SWITCH:
        return (state_phase(state) ^ task->phase) & bit && cell.x == thing.cell.x &&
               cell.y == thing.cell.y;
    default: return state_is_gone(state, task->leg->thing);
    }
}

/* One who was found in passing, and then left behind, has to be fetched. */
static bool is_with_friend(const State *state)
{
    const Object *friend = &state->objects[OBJECT_FRIEND];
    return friend->state != FRIEND_LOST &&
           straight_gap(&state->objects[OBJECT_PLAYER], friend) < FINDING_DISTANCE;
}

static bool is_done(const Tasks *tasks, const Task *task, const State *state)
{
    switch (task->kind) {
    case TASK_ENTER: return is_entered(tasks, task, state);
    case TASK_HUNT: return !(chasers_at_large(state) & task->chasers);
    case TASK_FIND:
        return is_with_friend(state) ||
               (!tasks->planned && state->objects[OBJECT_FRIEND].state != FRIEND_LOST);
    case TASK_LEAVE:
    case TASK_ROAM: break;
    }
    return false;
}

static Estimate estimate_walking(const Tasks *tasks, const Task *task, const State *state)
{
    const Object *player = &state->objects[OBJECT_PLAYER];
    Bearing there = course_locate(&task->course, player);
    if (!there.known)
        there.cost =
            task->stray_cost + cell_distance(object_cell(player),
                                             task->leg ? node_cell(task->leg->to) : tasks->friend);
    int ant = course_ticks_for_ant(&task->course, state, there);
    return (Estimate){TICK_DISTANCE * (there.cost + player->stun + ant),
                      .situation = situation_with(ant, player)};
}

/* Whatever has not been tried is as good as anything else. */
static Estimate estimate_roaming(const State *state)
{
    const Object *player = &state->objects[OBJECT_PLAYER], *friend = &state->objects[OBJECT_FRIEND];
    const int treasures = state->progress.goals & GOAL_COLLECT ? state->progress.treasures_left : 0;
    return (Estimate){DEED_DISTANCE * treasures,
                      .situation = situation_with(situation_with(treasures, friend), player)};
}

static Estimate estimate_task(const Tasks *tasks, const Task *task, const State *state)
{
    if (task->kind == TASK_HUNT)
        return hunt_estimate(task->hunt, state, task->chasers & chasers_at_large(state));
    if (task->kind == TASK_ROAM)
        return estimate_roaming(state);
    return task->escorted ? escort_estimate(&task->escort, state)
                          : estimate_walking(tasks, task, state);
}

static void add_progress(Estimate *estimate, const Task *task, const State *state)
{
    const Phase phase = state_phase(state);
    if (task->leg && (phase ^ task->phase) & PHASE_SWITCHES)
        estimate->distance += TICK_DISTANCE * task->stray_cost;
    int left = 0;
    if (state->progress.goals & GOAL_CLEAR) {
        /* One that is in the air has not been wasted yet. */
        const bool thrown = state_has_live_grenade(state);
        left = state->progress.chasers_left;
        estimate->distance += DEED_DISTANCE * left;
        estimate->harm += GRENADE_COST * (G_MAXUINT8 + 1 - state->variables.ammo.low - thrown);
    }
    estimate->situation += (estimate->task << 16 | left << 8 | phase) * 0x9E3779B1u;
}

Estimate guide_estimate(Tasks *tasks, const State *state, int task)
{
    while (is_done(tasks, &tasks->all[task], state))
        task++;
    Estimate estimate = estimate_task(tasks, tasks_at(tasks, task), state);
    estimate.distance += tasks->all[task].beyond;
    estimate.harm = ENERGY_COST * (2 * G_MAXUINT8 - state_energy(state));
    estimate.task = task;
    if (tasks->planned)
        add_progress(&estimate, &tasks->all[task], state);
    return estimate;
}

bool guide_asks_for_grenade(const State *state)
{
    return state->progress.goals & GOAL_CLEAR && hunt_has_target(state);
}

static bool waits_for_ant(const Course *course, const Object *object, Site *site)
{
    return course_needs_ant(course, course_locate(course, object), site);
}

Verdict guide_explain(Tasks *tasks, const State *nearest, int task)
{
    const Object *player = &nearest->objects[OBJECT_PLAYER];
    const Object *friend = &nearest->objects[OBJECT_FRIEND];
    const Task *stalled = tasks_at(tasks, task);
    const Sights chasers = stalled->chasers & chasers_at_large(nearest);
    Site site;
    if (chasers)
        return (Verdict){
            VERDICT_NOT_CLEARED,
            .cell = object_cell(&nearest->objects[OBJECT_FIRST_ANT + __builtin_ctz(chasers)])};
    if (stalled->kind == TASK_ROAM)
        return (Verdict){VERDICT_NO_PLAN, .cell = tasks->survey->scenario.start};
    if (waits_for_ant(&stalled->friend_course, friend, &site) ||
        waits_for_ant(&stalled->course, player, &site))
        return (Verdict){VERDICT_NO_ANT, .cell = node_cell(node_at(site, 0))};
    if (stalled->escorted)
        return (Verdict){VERDICT_LEFT_BEHIND, .cell = object_cell(friend)};
    return (Verdict){stalled->kind == TASK_FIND ? VERDICT_NOT_FOUND : VERDICT_STALLED,
                     .cell = object_cell(player)};
}
