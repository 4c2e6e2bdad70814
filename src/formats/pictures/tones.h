/* Finds the ink, the paper and the background of a picture in any colours. The picture is a grid of
 * frames, `frame_side` pixels each way. In a `lossy` one, colours that are nearly alike are one. */
#pragma once

#include "render/picture.h"
#include <stdbool.h>

/* If the picture has no transparency but has a key colour, makes that COLOUR_CLEAR. */
void tones_clear_key(Picture *picture, int frame_side, bool lossy);

/* Makes each pixel COLOUR_INK, COLOUR_PAPER or COLOUR_CLEAR, and leaves such a picture as it is.
 * The picture's lightest tone is paper, and each frame's darkest is ink. */
void tones_separate(Picture *picture, int frame_side, bool lossy);
