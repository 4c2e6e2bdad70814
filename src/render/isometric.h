/* Views 0-3, in the game's order: by height, then row, then column. */
#pragma once

#include "render/sheet.h"

void isometric_paint(Sheet *sheet, const Scene *scene);
Hit isometric_pick(const Scene *scene, int x, int y);
