/* RZX recordings, which other emulators play back. They carry any ROM but Sinclair's.
 *
 *     g_autoptr(Recording) recording = recording_new(spectrum);
 *     spectrum_run_frame(spectrum, &(Peripherals){.inputs = recording_inputs(recording)});
 *     g_autoptr(GBytes) rzx = recording_write(recording, spectrum, &error);
 */
#pragma once

#include "spectrum/spectrum.h"
#include <gio/gio.h>

typedef struct Recording Recording;

Recording *recording_new(const Spectrum *start);
void recording_free(Recording *recording);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Recording, recording_free)

/* Plug this into every run. */
InputLog *recording_inputs(Recording *recording);

/* Call this after changing the machine other than by running it or holding keys (a poke, a
 * restored state), before it runs again. The recording goes on from a new snapshot, taken within a
 * frame. */
void recording_splice(Recording *recording, const Spectrum *spectrum);

/* Everything up to `now`, the machine that has been running. Afterwards it can only be freed. */
GBytes *recording_write(Recording *recording, const Spectrum *now, GError **error);
