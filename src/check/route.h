/* A way for the player, step by step. */
#pragma once

#include "check/graph.h"

typedef struct {
    Cell cell;
    bool by_ant, bad_fall, by_portal; /* how it is got to */
    uint8_t thing;                    /* from 1: what the way came here for; or 0 */
} RouteStep;

/* Its ticks leave out any wait for an ant. */
typedef struct {
    GArray *steps; /* of RouteStep; NULL when there is no way */
    int ticks;
    bool by_ant; /* at some step; on the way back, of either person */
} Route;

Route route_new(Node start);
void route_add(Route *route, const Edge *edge);
void route_clear(Route *route);

static inline RouteStep *route_step(const Route *route, guint i)
{
    return &g_array_index(route->steps, RouteStep, i);
}

static inline guint route_length(const Route *route)
{
    return route->steps ? route->steps->len : 0;
}
