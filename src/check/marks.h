/* What the overlay's marks look like. Each has a pattern as well as a colour. */
#pragma once

#include "check/survey.h"
#include "render/scene.h"

typedef enum {
    MARK_ON_FOOT = 1,
    MARK_WITH_ANT = 2,
    MARK_NO_WAY_BACK = 3, /* one of these three, with any of the rest */
    MARK_ANTS = 4,
    MARK_BAD_FALL = 8,                          /* shifted left by a Facing */
    MARK_OPENER = MARK_BAD_FALL << FACING_COUNT /* times an opener */
} Mark;

enum { MARK_COUNT = MARK_OPENER * OPENER_COUNT, HALF_STAMP = SPRITE_SIDE / 2 };

/* The Marks of one floor, together. */
unsigned marks_at(const ColumnReach *column, int height);

/* A marked floor, within the stamp of whatever would stand on it. */
typedef struct {
    Colour pixels[SPRITE_SIDE][SPRITE_SIDE];
} MarkStamp;

void mark_stamp_make(MarkStamp *stamp, int view, unsigned marks);

/* A cell with that mark, from the top, for a legend. Alpha is premultiplied. */
Picture *overlay_swatch(Mark mark);
