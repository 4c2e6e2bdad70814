/* The level and the city that an editor has on show, and how they keep up with a changing game. */
#pragma once

#include "game/game.h"

/* Both count from 0, and both exist. The level is played in the city unless none is. */
typedef struct {
    int level, city;
} Showing;

static inline bool showing_has_level(Showing showing, const Game *game)
{
    return game->levels.rescues[showing.level].city == showing.city;
}

/* A number out of range gives the nearest that there is. */
Showing showing_of_level(const Game *game, int level);

/* With `level` if that is played in it, or else with the first that is. */
Showing showing_of_city(const Game *game, int city, int level);

/* After an edit: a level that is sent to another city takes the view along. */
Showing showing_after_edit(Showing showing, const Game *before, const Game *after);

/* After an undo or a redo: the city that it changed, or else the level. */
Showing showing_of_change(Showing showing, const Game *before, const Game *after);
