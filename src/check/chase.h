/* The ants of a game after a stand-in player, by the real rules. The stand-in presses no keys, is
 * never eaten and has all the time in the world. */
#pragma once

#include "game/attempt.h"

enum { CHASE_TRAIL_LENGTH = 12 };

typedef struct {
    State state;
    int ticks, bites;
    Cell trails[ANT_COUNT][CHASE_TRAIL_LENGTH]; /* each ant's latest places, the newest first */
} Chase;

/* With the ants at their homes, as in the first rescue. */
void chase_begin(Chase *chase, const Game *game, Cell stand_in);

void chase_move_stand_in(Chase *chase, Cell cell);

/* In the game's city as it now is. */
void chase_tick(Chase *chase, const Game *game);
