/* The Spectrum has one paper for each 8x8 character. This chooses it as engine/view/classify.s
 * does. */
#pragma once

#include "render/sheet.h"

/* Turns the paper of an isometric sheet into SHADE_FLOOR, or the lightest tone of a height. */
void attributes_paint(Sheet *sheet, const Scene *scene);
