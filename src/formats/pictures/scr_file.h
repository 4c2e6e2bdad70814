/* .scr files: dumps of a Spectrum's screen, or of a related machine's, told apart by their size.
 * Any may be behind a +3DOS header. */
#pragma once

#include "spectrum/screen.h"

bool scr_file_is_known(GBytes *bytes);

/* The bytes of a known file as a 48K Spectrum's screen. False if that cannot show them as they are.
 */
bool scr_file_copy(GBytes *bytes, uint8_t screen[SCREEN_SIZE]);

/* A known file in its own colours, 256x192. */
Picture *scr_file_draw(GBytes *bytes);
