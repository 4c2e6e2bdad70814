/* Makes blocks longer or shorter by repeating their middle, so that their ends stay as they are.
 * What repeats is the pattern that is there, such as battlements or arches, or else the middle row.
 *
 * A side is the step out through it, such as (-1, 0, 0). */
#pragma once

#include "game/city_edit/clip.h"

typedef struct {
    Voxel side;
    int start, period; /* of the pattern */
    int cut, growth;   /* where rows are put in, or taken out if the growth is negative */
} Stretch;

/* Grows by the whole number of repeats that is nearest to `cells`, of those that are possible. */
Stretch stretch_plan(const Clip *clip, Voxel side, int cells);

void stretch_apply(const Stretch *stretch, Clip *clip);

/* Where a place goes, counted from the low corner. */
Voxel stretch_place(const Stretch *stretch, Voxel place);
