/* How much of a Display's picture goes into a screenshot or an animation, and how large. */
#pragma once

#include "render/area.h"
#include "render/picture.h"

enum { FRAMING_MOST_SCALE = 4 };

typedef struct {
    bool border;
    int scale; /* from 1 */
} Framing;

/* In the Display's pixels. */
Area framing_area(Framing framing);

Picture *framing_copy(const Picture *whole, Framing framing);
