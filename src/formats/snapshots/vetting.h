/* libspectrum trusts a snapshot's lengths, and reads past the end of one that is cut off. These
 * check a file's structure first and give back a plain copy that is safe to hand to it. Private to
 * this folder. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

enum { PAGE_BYTES = 0x4000 };

/* Whether the bytes begin as only a .z80 of version 2 or 3 does. */
bool vet_z80_has_long_header(GBytes *bytes);
/* Version 1 has no signature: whether the header is possible and the memory is packed as its is. */
bool vet_z80_has_short_header(GBytes *bytes);

GBytes *vet_z80(GBytes *bytes, GError **error);
GBytes *vet_szx(GBytes *bytes, GError **error);

/* The first snapshot in a recording, itself not yet vetted. */
GBytes *vet_rzx_snapshot(GBytes *bytes, GError **error);

void vet_set_damaged(GError **error);
