/* Several frames, to be changed together. */
#pragma once

#include "game/sprite_edit/frames.h"

typedef struct {
    bool has[FRAME_TOTAL];
} FrameSet;

/* None reaches from the original's sprites to the extra ones, or to the block pictures, which count
 * as one pose of one figure. */
typedef enum {
    SCOPE_FRAME,
    SCOPE_POSE,   /* a row of the list */
    SCOPE_FACING, /* a column of one figure */
    SCOPE_FIGURE,
    SCOPE_ALL
} FrameScope;

FrameSet frame_set_around(int frame, FrameScope scope);
FrameSet frame_set_widened(const FrameSet *set, FrameScope scope);

/* The rows and columns from one to the other; only `to` when just one of them is a block. */
FrameSet frame_set_between(int from, int to);

/* Takes `other` out if all of it is in, and otherwise adds it. The result is never empty, and never
 * has both sprites and blocks. */
FrameSet frame_set_toggled(const FrameSet *set, const FrameSet *other);

int frame_set_count(const FrameSet *set);

/* -1 when it is empty. */
int frame_set_first(const FrameSet *set);
