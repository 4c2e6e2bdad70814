/* The wireframe's radar, at the top of the picture, with straight ahead upward. Chasers are dots,
 * things are open squares, and the friend is a cross, which stays on the rim when it is out of
 * range. */
#pragma once

#include "render/ground/caster.h"

enum { RADAR_RANGE = 24 }; /* cells */

typedef struct {
    int x, y, radius;
} Dial;

Dial radar_dial(int width, int height);
void radar_draw(const GroundScene *scene, const Camera *camera, Picture *picture);
