/* Snapshots for other emulators. A machine that is in the middle of one ROM's code crashes on
 * another, and only a .szx can carry its ROM. The original is always in the middle of BASIC. */
#pragma once

#include "formats/snapshots/snapshot.h"

/* Whether a .sna or .z80 of this machine would go on running on Sinclair's ROM. */
bool portable_without_rom(const Spectrum *spectrum);

/* As snapshot_write(), but refuses a format that would crash. A .sna or .z80 may be of a moment
 * later, when the ROM has finished printing a letter. */
GBytes *portable_write(const Spectrum *spectrum, SnapshotFormat format, GError **error);
