#include "check/escort.h"
#include "game/attempt.h"

enum { LEASH = 2 /* the gap at which the friend follows best */ };

/* Someone who may fall from here is as good as landed. The stun is counted when it comes; counted
 * now as well, it would make a bad fall look worse than any amount of wandering. */
static Bearing locate_leaving(const Escort *escort, const Course *course, const Object *object)
{
    Cell cell = object_cell(object);
    if (escort->ends_beyond_walls && !city_contains(cell.x, cell.y))
        return (Bearing){false};
    Bearing bearing = course_locate(course, object);
    if (!bearing.known)
        return (Bearing){.cost = escort->stray_cost};
    Site site = node_site(bearing.node);
    int height = slot_height(node_slot(bearing.node));
    int landing = g_bit_nth_msf(course->graph->blocks->at[site], height) + 1;
    if (height - landing >= BAD_FALL - 1 && field_settle(course->field, node_at(site, landing)))
        bearing.cost =
            MIN(bearing.cost, field_cost(course->field, node_at(site, landing)) + height - landing);
    return bearing;
}

Estimate escort_estimate(const Escort *escort, const State *state)
{
    const Object *player = &state->objects[OBJECT_PLAYER], *friend = &state->objects[OBJECT_FRIEND];
    Bearing ours = locate_leaving(escort, escort->player, player);
    Bearing theirs = locate_leaving(escort, escort->friend, friend);
    int distance, gap, ant = 0;
    Site site;
    if (course_needs_ant(escort->friend, theirs, &site) ||
        course_needs_ant(escort->player, ours, &site)) {
        /* They climb the ant one at a time, so each one's progress must count by itself. */
        ant = MAX(course_ticks_for_ant(escort->friend, state, theirs),
                  course_ticks_for_ant(escort->player, state, ours));
        distance = ours.cost + theirs.cost + ant;
        gap = straight_gap(player, friend);
    } else {
        distance = TICK_DISTANCE * MAX(ours.cost, theirs.cost);
        gap = MAX(course_gap(escort->to_friend, player, friend), ABS(ours.cost - theirs.cost));
    }
    return (Estimate){distance + TICK_DISTANCE * MAX(gap - LEASH, 0) + player->stun + friend->stun,
                      .situation = situation_with(situation_with(ant + 1, friend), player)};
}
