/* Letters drawn on the host. The game's own screens come from the engine. */
#pragma once

#include "game/font.h"
#include "render/picture.h"

/* Only the ink is drawn. The letter must lie inside the picture. */
void letters_draw_glyph(Picture *picture, int left, int top, Glyph glyph, Colour ink);
