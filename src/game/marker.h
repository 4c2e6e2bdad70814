/* The places that the levels name, numbered: the start, the ants' homes, then the rescue spots. */
#pragma once

#include "game/game.h"
#include "game/spot.h"

typedef int Marker;

enum {
    MARKER_NONE = -1,
    MARKER_START,
    MARKER_FIRST_HOME,
    MARKER_FIRST_SPOT = MARKER_FIRST_HOME + ANT_COUNT,
    MARKER_COUNT = MARKER_FIRST_SPOT + SPOT_MAX_COUNT
};

/* Rescues and spots count from 0. A marker that is no spot has the rescue -1. */
Marker marker_of_spot(int rescue, int spot);
int marker_rescue(Marker marker);
int marker_spot(Marker marker);

/* False for a spot that its rescue lacks, or that of a vacant rescue: its cell must stay zero. */
bool marker_exists(const Levels *levels, Marker marker);

/* False also for the spots of a rescue that is kept for later. */
bool marker_is_played(const Levels *levels, Marker marker);

Cell marker_cell(const Levels *levels, Marker marker);
void marker_set_cell(Levels *levels, Marker marker, Cell cell);

/* Who is there when an attempt starts, as they look in `view`. */
const Sprite *marker_sprite(const Game *game, Marker marker, int view);

/* Translated: a name in full, and a few letters for a map. */
char *marker_name(Marker marker);
char *marker_tag(Marker marker);

/* `cell`, at the height nearest its own at which someone can stand. */
Cell cell_settle(const City *city, Cell cell);

/* `cell`, at the next such height above (1) or below (-1), or unchanged when there is none. */
Cell cell_change_floor(const City *city, Cell cell, int direction);
