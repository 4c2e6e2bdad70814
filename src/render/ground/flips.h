/* Flip blocks as striped boxes: paint on a full one, and glass where one is empty. Private to this
 * folder. */
#pragma once

#include "render/ground/painter.h"

/* For a column that has its faces and no figures yet. */
void flips_draw(const Crowd *crowd, const GroundPainter *painter, Column *column);
