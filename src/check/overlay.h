/* A Survey as a see-through picture to lay over a Scene. It marks the floor of each place that the
 * scene shows, and each mark has a pattern as well as a colour. Alpha is premultiplied. */
#pragma once

#include "check/survey.h"
#include "render/scene.h"

typedef enum {
    MARK_ON_FOOT = 1,
    MARK_WITH_ANT = 2,
    MARK_NO_WAY_BACK = 3, /* one of these three, with any of the rest */
    MARK_ANTS = 4,
    MARK_BAD_FALL = 8 /* shifted left by a Facing */
} Mark;

/* `area` is in the pixels of the scene's plane, shrunk `shrink` times. */
Picture *overlay_picture(const Survey *survey, const Scene *scene, Area area, int shrink);

/* A cell with that mark, from the top, for a legend. */
Picture *overlay_swatch(Mark mark);
