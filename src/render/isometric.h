/* Views 0-3, in the game's order: by height, then row, then column. */
#pragma once

#include "render/sheet.h"

void isometric_paint(Sheet *sheet, const Scene *scene);
Hit isometric_pick(const Scene *scene, int x, int y);

/* One more than the height of the block that shows in a row of places, at the place that covers a
 * column of cells. It is 0 for none, and where a figure replaces the block. */
int isometric_level(const Scene *scene, int row, int column);
