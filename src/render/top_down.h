/* The city from above. A cell's tint and digit give its height; stripes mark an overhang. */
#pragma once

#include "render/sheet.h"

void top_down_paint(Sheet *sheet, const Scene *scene);
Hit top_down_pick(const Scene *scene, int x, int y);

/* The one shade that stands for a column. */
Shade top_down_shade(uint8_t column);
