/* Both people's costs of leaving the city. The friend moves only towards a player who is near, so
 * the friend's way keeps to steps that the player can draw them into. */
#pragma once

#include "check/field.h"
#include "check/survey.h"

typedef struct {
    Graph player_graph, friend_graph;
    Field *player, *friend;
    Heights leads;
} WaysOut;

/* `graph` is the player's. What it points at is borrowed. */
WaysOut *ways_out_new(const Survey *survey, const Graph *graph, const Range *player_range,
                      const Range *friend_range);
void ways_out_free(WaysOut *out);

static inline bool ways_out_serve(const WaysOut *out, Node player, Node friend)
{
    return field_has(out->player, player) && field_has(out->friend, friend);
}
