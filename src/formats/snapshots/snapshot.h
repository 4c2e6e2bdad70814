/* Snapshots: a Spectrum to and from .sna, .z80 and .szx. Errors give the cause; the caller names
 * the file. */
#pragma once

#include "spectrum/spectrum.h"
#include <gio/gio.h>
#include <libspectrum.h>

typedef enum { SNAPSHOT_SNA, SNAPSHOT_Z80, SNAPSHOT_SZX } SnapshotFormat;

gboolean snapshot_format_from_name(const char *file_name, SnapshotFormat *format, GError **error);

/* Sets `spectrum` from a snapshot of any format or the first one in an RZX recording. It keeps its
 * ROM unless the file carries one. Any machine with the 128K's paging becomes a 128K. One that
 * is cut off is refused, and `spectrum` is then as it was. */
gboolean snapshot_read(GBytes *bytes, Spectrum *spectrum, GError **error);

/* A .szx carries any ROM but Sinclair's; portable.h says when the others will do. A .sna keeps the
 * program counter on the stack, so it fails when the stack is in the ROM. */
GBytes *snapshot_write(const Spectrum *spectrum, SnapshotFormat format, GError **error);

/* Whether the machine has Sinclair's ROMs for its model, which no file needs to carry. */
bool snapshot_rom_is_standard(const Spectrum *spectrum);

/* As libspectrum holds it. The caller frees it. */
libspectrum_snap *snapshot_take(const Spectrum *spectrum);
