/* Playing tape files. They are read as they play, so a long one costs nothing until it is reached.
 */
#pragma once

#include "formats/tape/blocks.h"
#include "spectrum/pulses.h"

/* A PZX or a CSW, which have pulses but no blocks that could be patched. */
bool tape_is_pulses_only(GBytes *bytes);

/* From a TZX, a PZX or a CSW, or else a TAP, as far as its blocks are whole. */
PulseSource *tape_pulses_new(GBytes *bytes, GError **error);

/* From the block with this number. */
PulseSource *tape_pulses_from_block(const Tape *tape, int number);
