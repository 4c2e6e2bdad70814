/* How far someone is from where they should go, by a Field that has spread back from there. */
#pragma once

#include "check/estimate.h"
#include "check/lure.h"

typedef struct {
    const Graph *graph;
    Field *field; /* NULL where there is no course */
    Lure *lure;
} Course;

/* Where someone is on one. */
typedef struct {
    bool known;
    Node node;
    int cost;
} Bearing;

/* Borrows all three. */
Course course_over(const Survey *survey, const Graph *graph, Field *field);
void course_clear(Course *course);

Bearing course_locate(const Course *course, const Object *object);

/* The ticks that an ant takes to come where it is next needed as a step, or 0. */
int course_ticks_for_ant(const Course *course, const State *state, Bearing bearing);
bool course_needs_ant(const Course *course, Bearing bearing, Site *site);

int straight_gap(const Object *a, const Object *b);

/* The walk from one to the other is at least the difference between their walks to anywhere else.
 * That is what tells that someone who is near is behind a wall. */
int course_gap(const Course *course, const Object *a, const Object *b);
