/* The way in to libspectrum. Its own error handler aborts, so call library_init, or any function
 * here, before any of its. */
#pragma once

#include <gio/gio.h>
#include <libspectrum.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(libspectrum_tape, libspectrum_tape_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(libspectrum_snap, libspectrum_snap_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(libspectrum_rzx, libspectrum_rzx_free)

/* Any thread may call it, any number of times. */
void library_init(void);

/* What `bytes` are, by content alone, or LIBSPECTRUM_ID_UNKNOWN. It knows .sna by its size, .z80 by
 * its header and .tap by its first block, and does not look inside a zip. A file that is cut off
 * is still named, where its start tells. */
libspectrum_id_t library_identify(GBytes *bytes);
libspectrum_class_t library_class(libspectrum_id_t id);

/* Takes over a buffer that libspectrum has filled. */
GBytes *library_take_bytes(libspectrum_byte *buffer, size_t length);
