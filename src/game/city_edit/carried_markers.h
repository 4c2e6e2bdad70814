/* The markers that go with floating blocks. */
#pragma once

#include "game/city_edit/clip.h"
#include "game/marker.h"

typedef struct {
    bool known; /* whether it is carried has been decided, when it was at `cell` */
    Cell cell;
    bool carried;
    bool standing; /* on something, so that it must not be left in the air or in a block */
    Voxel place;   /* counted from the clip's low corner */
} CarriedMarker;

typedef struct {
    CarriedMarker of[MARKER_COUNT];
} CarriedMarkers;

/* Decides for the markers of `city` that are new or were moved by other means. All that are in the
 * clip's box are carried, or with `shaped` those that are on, under or between its blocks. `under`
 * is the city without the clip. */
void carried_markers_update(CarriedMarkers *markers, const Game *game, int city, const Clip *clip,
                            bool shaped, const City *under);

/* Adds the clip's pieces to a level, and carries only them. Returns how many had room. */
int carried_markers_add_pieces(CarriedMarkers *markers, Levels *levels, int level,
                               const Clip *clip);

/* Puts them in `game`, whose `city` has the clip in it at `box`. */
void carried_markers_put(CarriedMarkers *markers, Game *game, int city, Box box);
