/* A Survey as see-through marks on a Scene. It marks the floor of each place that the scene shows,
 * and each mark has a pattern as well as a colour. */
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

/* Over what scene_paint() made of the same arguments. */
void overlay_paint(const Survey *survey, const Scene *scene, Zoom zoom, int x, int y,
                   Picture *picture);

/* A cell with that mark, from the top, for a legend. Alpha is premultiplied. */
Picture *overlay_swatch(Mark mark);
