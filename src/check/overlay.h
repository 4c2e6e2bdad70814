/* A Survey as see-through marks on a Scene. It marks the floor of each place that the scene shows.
 */
#pragma once

#include "check/marks.h"

/* Over what scene_paint() made of the same arguments. */
void overlay_paint(const Survey *survey, const Scene *scene, Zoom zoom, int x, int y,
                   Picture *picture);
