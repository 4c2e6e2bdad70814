/* Levels that fill the view with chasers and things. */
#pragma once

#include "engine/rig.h"

/* A square of this side round the start fits in a centred view. */
enum { CROWD_SIDE = 13 };

/* A rig_game() whose first rescue starts in the middle of the city, at the height `floor` on that
 * many layers of blocks. It has nothing in it, and is won by leaving the city. */
Game *crowd_game(int floor);

/* A cell of that square, at the start's height. */
Cell crowd_cell(const Game *game, GRand *random);

/* These add to the first rescue, each in a cell of that square that has nothing else. */
void crowd_add_chasers(Game *game, GRand *random, ChaserKind kind, int count);
void crowd_add_things(Game *game, GRand *random, ThingKind kind, int count);

/* At a tick: tops up the energy and the time. */
void crowd_keep_going(Spectrum *spectrum);

/* How many of the level's chasers have their place in the view. */
int crowd_chasers_in_view(Spectrum *spectrum);
