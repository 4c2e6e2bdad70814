#include "check/course.h"
#include "game/attempt.h"

Course course_over(const Survey *survey, const Graph *graph, Field *field)
{
    return (Course){graph, field, lure_new(survey, field, graph)};
}

void course_clear(Course *course)
{
    g_clear_pointer(&course->lure, lure_free);
}

/* A figure in mid-fall or on the other's head is in a slot that the graph may never use, so this
 * takes the nearest one below that it does. */
Bearing course_locate(const Course *course, const Object *object)
{
    Field *field = course->field;
    Cell cell = object_cell(object);
    Site site = site_at(cell.x, cell.y);
    bool on_air = object->fall && !object->stun;
    for (int height = MIN(cell.z, HEIGHT_COUNT - 1); field && height >= 0; height--) {
        Node node = node_at(site, height + (on_air ? SLOT_ON_AIR : 0));
        if (!field_settle(field, node))
            node = node_at(site, height);
        if (field_settle(field, node))
            return (Bearing){true, node, field->costs[node]};
    }
    return (Bearing){false};
}

int course_ticks_for_ant(const Course *course, const State *state, Bearing bearing)
{
    return bearing.known && course->graph->steps ? lure_ticks(course->lure, state, bearing.node)
                                                 : 0;
}

bool course_needs_ant(const Course *course, Bearing bearing, Site *site)
{
    return bearing.known && course->graph->steps && lure_place(course->lure, bearing.node, site);
}

int straight_gap(const Object *a, const Object *b)
{
    return cell_distance(object_cell(a), object_cell(b)) + ABS(a->z - b->z) / 2 * 2;
}

int course_gap(const Course *course, const Object *a, const Object *b)
{
    const int gap = straight_gap(a, b);
    const Bearing ours = course_locate(course, a), theirs = course_locate(course, b);
    const bool both_on_foot = ours.known && theirs.known && !course->graph->steps;
    return both_on_foot ? MAX(gap, ABS(ours.cost - theirs.cost)) : gap;
}
