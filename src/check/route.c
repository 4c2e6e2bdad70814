#include "check/route.h"

Route route_new(Node start)
{
    Route route = {g_array_new(FALSE, FALSE, sizeof(RouteStep))};
    route_add(&route, &(Edge){.to = start});
    return route;
}

void route_add(Route *route, const Edge *edge)
{
    RouteStep step = {node_cell(edge->to), edge->by_ant, edge->bad_fall, edge->by_portal};
    g_array_append_val(route->steps, step);
    route->ticks += edge->ticks;
    route->by_ant |= edge->by_ant;
}

void route_clear(Route *route)
{
    g_clear_pointer(&route->steps, g_array_unref);
}
