/* Adding, changing and removing a level's things and chasers. Levels count from 0. */
#pragma once

#include "game/box.h"
#include "game/marker.h"

enum { PORTAL_ENDS = 2 };

/* A level that has the game's five ants gets the same five as chasers of its own. */
void placing_adopt_ants(Levels *levels, int level);

/* It then has no chasers at all, or no things. */
void placing_remove_chasers(Levels *levels, int level);
void placing_remove_things(Levels *levels, int level);

/* With the game's ants, if it has no chasers of its own. */
int placing_chaser_count(const Levels *levels, int level);

/* The level's thing, or with `chaser` its own chaser, in a place; or MARKER_NONE. */
Marker placing_find(const Levels *levels, int level, bool chaser, Cell cell);

/* Adds a piece whatever is in its place. A level's first chaser joins the five ants. Gives
 * MARKER_NONE, changing nothing, when the level has all that it can hold. */
Marker placing_add(Levels *levels, int level, Piece piece);

/* NULL, or a translated sentence on why the level cannot take one more like it. */
char *placing_find_no_room(const Levels *levels, int level, Piece piece);

/* Adds a piece in place of the thing or the chaser that is there. Gives NULL; or else, changing
 * nothing, a translated sentence on why it cannot be placed. */
char *placing_put(Levels *levels, int level, Piece piece);

/* The level's later things or chasers each become the marker before. */
void placing_remove(Levels *levels, Marker piece);

/* How many of the level's things have this kind and number. */
int placing_count_alike(const Levels *levels, int level, Piece piece);

/* Where any marker goes when it is moved across, or else by one up or down. A door or a flip goes
 * just there, and a thing may be in the air; all else stands on a floor. */
Cell placing_step(const Levels *levels, const City *city, Marker marker, Voxel step);

/* Moves any marker, or a copy of a piece, for which there must be room. A full flip takes its block
 * along, unless it goes to another block, as along a wall. Gives the marker that was moved. */
Marker placing_move(Game *game, Marker marker, Cell to, bool copying);
