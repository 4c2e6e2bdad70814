/* The way in to libspectrum. Its own error handler aborts, so call library_init before any of
 * its functions. */
#pragma once

#include <gio/gio.h>
#include <libspectrum.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(libspectrum_tape, libspectrum_tape_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(libspectrum_snap, libspectrum_snap_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(libspectrum_rzx, libspectrum_rzx_free)

/* Any thread may call it, any number of times. */
void library_init(void);

/* Takes over a buffer that libspectrum has filled. */
GBytes *library_take_bytes(libspectrum_byte *buffer, size_t length);
