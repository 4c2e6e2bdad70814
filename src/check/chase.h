/* The chasers of a level after a stand-in player, by the real rules. The stand-in presses no keys,
 * takes nothing, is never eaten and has all the time in the world. */
#pragma once

#include "game/attempt.h"
#include "game/showing.h"

enum { CHASE_TRAIL_LENGTH = 12 };

typedef struct {
    State state;
    World world; /* whose city is good only during a tick */
    Showing showing;
    int ticks, bites;
    Cell trails[CHASER_MAX_COUNT][CHASE_TRAIL_LENGTH]; /* each one's latest places, newest first */
} Chase;

static inline int chase_chaser_count(const Chase *chase)
{
    return state_object_count(&chase->state) - OBJECT_FIRST_ANT;
}

/* With the chasers at their homes. A city in which no level is played has none. */
void chase_begin(Chase *chase, const Game *game, Showing showing, Cell stand_in);

void chase_move_stand_in(Chase *chase, Cell cell);

/* In the city as it now is. The levels must be as they were at the beginning. */
void chase_tick(Chase *chase, const Game *game);
