/* What a search has to do, one thing after another, each with the courses that lead there. A
 * classic level has two tasks, from its spot's ways. Any other has those of a Plan. */
#pragma once

#include "check/escort.h"
#include "check/hunt.h"
#include "check/plan.h"
#include "check/spots.h"

typedef enum {
    AIM_AT_SPOT,  /* walk right up to the friend, if that can be done on foot */
    AIM_AT_SIGHT, /* go to the nearest place from which the friend is found */
    AIM_COUNT
} Aim;

typedef struct {
    Aim aim;
    uint16_t gathered; /* a bit for each ThingKind of pick-up to fetch, needed or not */
    bool reckless;     /* spikes are no reason to go round */
} Approach;

typedef enum {
    TASK_ENTER, /* a thing's place */
    TASK_HUNT,
    TASK_FIND,
    TASK_LEAVE,
    TASK_ROAM /* when no way is known */
} TaskKind;

typedef struct {
    TaskKind kind;
    const Leg *leg; /* or NULL */
    Phase phase;
    Sights chasers; /* to hunt */
    bool escorted;
    int beyond;     /* more than any likely distance in the next task */
    int stray_cost; /* where no way on is known: more than that of the whole way */

    /* The rest is there once it has been asked for. */
    bool prepared;
    Course course, friend_course;
    Escort escort;
    Hunt *hunt;
    Graph graph;
    Heights *blocks, *barred;
    Field *field;
    WaysOut *ways_out;
} Task;

typedef struct {
    const Survey *survey;
    bool planned; /* it needed a plan */
    Plan *plan;   /* NULL if none was found */
    Cell friend;
    int count;
    Task *all;
} Tasks;

/* Borrows `spots`. A classic level's are the same from any state. */
Tasks *tasks_new(const Spots *spots, int index, const State *from, Approach approach);
void tasks_free(Tasks *tasks);

void tasks_prepare(Tasks *tasks, int index);

static inline Task *tasks_at(Tasks *tasks, int index)
{
    if (!tasks->all[index].prepared)
        tasks_prepare(tasks, index);
    return &tasks->all[index];
}
