/* Edits of the list of rescues, and of a rescue's spots. Both count from 0. */
#pragma once

#include "game/game.h"

/* How many there are up to the last that is played or kept for later. */
int rescues_listed(const Levels *levels);

/* These two need fewer than RESCUE_MAX_COUNT listed. What they make is played if the rescue before
 * it is. A new rescue has that rescue's city and start, no story, and one spot near its first.
 * After one with no friend it has the same goals instead, and no chasers. */
void rescues_insert(Game *game, int at);
void rescues_duplicate(Levels *levels, int rescue);

/* Not the only one that is played. */
void rescues_remove(Levels *levels, int rescue);

/* As many are played as before, so a move past the last of them changes which. */
void rescues_move(Levels *levels, int from, int to);

/* Plays the first `count`. Any of them that was vacant gets a spot. */
void rescues_set_played(Game *game, int count);

/* Gives a rescue with a friend one spot in place of any that it has, as rescues_insert() would. */
void rescues_place_first_spot(Game *game, int rescue);

/* Its spots go with the friend, and one comes back with the friend. */
void rescues_set_goals(Game *game, int rescue, uint8_t goals);

/* The most spots that the game's engine lets a rescue have in that place in the order. */
int rescues_spot_limit(const Game *game, int rescue);

/* The rescue has fewer than its limit. The new one is the last, near the one before. */
void rescues_add_spot(Game *game, int rescue);

/* Not its only one. */
void rescue_remove_spot(Rescue *rescue, int spot);
