/* Which tune plays when. A choice is a tune's number from 1, or TUNE_NONE. */
#pragma once

#include "game/game.h"

enum { TUNE_NONE = 0, TUNE_OF_GAME = -1 };

/* What a rescue has chosen, which may be TUNE_OF_GAME. */
int rescue_tune(const Rescue *rescue);
void rescue_set_tune(Rescue *rescue, int choice);

/* What plays in it. */
int levels_tune_in(const Levels *levels, int rescue);

/* The highest number that anything has chosen. */
int levels_highest_tune(const Levels *levels);

/* Whether the title, the ending or a rescue that is played has that one. */
bool levels_play_tune(const Levels *levels, int number);

/* Removes the tune with that number. A rescue that had it takes the game's. */
void game_remove_tune(Game *game, int number);
void game_remove_tunes(Game *game);
