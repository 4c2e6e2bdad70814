/* The instructions on a bus of plain RAM that writes down every cycle, as Fuse's cases do. */
#pragma once

#include "spectrum/spectrum.h"

/* Runs from the machine's frame_time until that reaches `end`, and appends a line to `trace` for
 * each event. With a NULL trace it also stops at a HALT. */
void traced_z80_run(Spectrum *spectrum, uint32_t end, GString *trace);
