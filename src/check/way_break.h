/* Where the way to a spot or a thing that is out of reach breaks. Of all the ways that a few blocks
 * put in or taken out would open, it finds the one that needs fewest, and names its first obstacle.
 */
#pragma once

#include "check/survey.h"

typedef enum {
    OBSTACLE_NONE, /* no building would help, as for a spot high in the air */
    OBSTACLE_STEP,
    OBSTACLE_LOW_ROOF, /* over a step of one */
    OBSTACLE_GAP,
    OBSTACLE_WALL,
    OBSTACLE_FLOOR, /* with the way on beneath it */
    OBSTACLE_DOOR,
    OBSTACLE_FLIP
} Obstacle;

typedef struct {
    Obstacle obstacle;
    int size;    /* its height, width or thickness, in blocks; a door's or flip's number */
    Cell at;     /* the last place that the player reaches */
    Cell beyond; /* where the way would go on */
} WayBreak;

typedef struct {
    Cell cell;
    bool is_friend; /* who is found from a little way off; any other cell must be entered */
} WayTarget;

/* Fills in one for each of `count` targets. */
void way_breaks_find(const Survey *survey, const WayTarget *targets, int count, WayBreak *breaks);
