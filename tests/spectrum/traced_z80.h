/* The instructions on a bus of plain RAM that writes down every cycle, as Fuse's cases do. */
#pragma once

#include "spectrum/z80.h"

/* Runs for at least `tstates`, appends a line to `trace` for each event, and returns the time. */
uint32_t traced_z80_run(Z80 *cpu, uint8_t *memory, uint32_t tstates, GString *trace);
