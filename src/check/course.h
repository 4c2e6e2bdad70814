/* How far someone is from where they should go, by a Field that has spread back from there. */
#pragma once

#include "check/lure.h"

/* What each tick that is still to go adds to a distance. */
enum { TICK_DISTANCE = 2 };

typedef struct {
    int distance;       /* from a win */
    int harm;           /* what lost energy and ammo add to that */
    uint32_t situation; /* equal for states that differ only in ways that seldom matter */
    int task;
} Estimate;

typedef struct {
    const Graph *graph;
    const Field *field; /* NULL where there is no course */
    Lure *lure;
} Course;

/* Where someone is on one. */
typedef struct {
    bool known;
    Node node;
    int cost;
} Bearing;

/* Borrows all three. */
Course course_over(const Survey *survey, const Graph *graph, const Field *field);
void course_clear(Course *course);

Bearing course_locate(const Course *course, const Object *object);

/* The ticks that an ant takes to come where it is next needed as a step, or 0. */
int course_ticks_for_ant(const Course *course, const State *state, Bearing bearing);
bool course_needs_ant(const Course *course, Bearing bearing, Site *site);

int straight_gap(const Object *a, const Object *b);

/* The walk from one to the other is at least the difference between their walks to anywhere else.
 * That is what tells that someone who is near is behind a wall. */
int course_gap(const Course *course, const Object *a, const Object *b);

static inline uint32_t situation_with(uint32_t situation, const Object *object)
{
    uint32_t place = object->x | object->y << 8 | (object->z & 7) << 16 |
                     (object->facing & 3) << 19 | (object->fall & 7) << 21 |
                     (uint32_t)object->stun << 24;
    return (situation * 0x85EBCA6Bu ^ place) * 0x9E3779B1u;
}
