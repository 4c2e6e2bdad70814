/* Which marker the pointer is on, and where it would put a piece. */
#pragma once

#include "app/map/aim.h"
#include "game/marker.h"

enum { MARKER_RING_GAP = 3 };

/* Whether a block is painted over the middle of a figure. */
bool figure_is_hidden(const Scene *scene, Voxel at);

/* How much of a marker can be taken hold of. */
typedef enum {
    GRIP_SEEN,   /* what can be seen of its figure */
    GRIP_WHOLE,  /* all of its figure, even behind blocks */
    GRIP_TAGGED, /* what can be seen of it, and its tag */
    GRIP_MIDDLE  /* only its middle, so that another can be placed beside it */
} Grip;

/* How far the pointer is from the middle of a marker; infinite when it is not on it. */
double marker_miss(FmMapCanvas *canvas, const FmMapPointer *pointer, Voxel at, Grip grip);

/* The place for a piece. A door goes into the side of a wall, and a flip that is `full` into any
 * block; an empty flip goes against a face, and anything else stands there. `layer` is as for
 * aim_take(). */
Aim piece_aim(FmMapCanvas *canvas, const FmMapPointer *pointer, Piece piece, bool full, int layer);

/* Where a marker that is dragged goes. With Shift it keeps to its own floor, and so can go under a
 * roof. */
Cell marker_destination(FmMapCanvas *canvas, const FmMapPointer *pointer, const Levels *levels,
                        const City *city, Marker marker);
