/* Turns any picture into a Spectrum screen. */
#pragma once

#include "spectrum/screen.h"

/* An opaque 256x192 picture: the middle of a screenshot that has a border, or else the whole of
 * `picture` as large as it fits, on black. */
Picture *screen_frame_picture(const Picture *picture);

/* Gives each 8x8 cell of the 256x192 `picture` its best ink and paper. Cells of flat Spectrum
 * colours stay flat, and the rest are dithered. A cell that looks right already keeps its bytes. */
void screen_fit_cells(const Picture *picture, uint8_t screen[SCREEN_SIZE]);
