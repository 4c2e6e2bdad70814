/* Any view of the city as a PNG. */
#pragma once

#include "render/scene.h"

enum { SCENE_PNG_MAX_SIDE = 16384 };

/* `area` of the plane, `scale` times the size. Refuses a side over SCENE_PNG_MAX_SIDE. */
GBytes *scene_png(const Scene *scene, Area area, int scale, GError **error);
