/* Cassettes as sound files. */
#pragma once

#include "formats/tape/blocks.h"

/* The tape as it sounds: mono, 8 bits, 44,100 samples a second. */
GBytes *wav_from_tape(const Tape *tape, GError **error);

/* A TAP of what can be heard in a WAV file, at the ROM's speed give or take a third. If a block
 * breaks off or is garbled, `fault_second` says when the first did; otherwise it is -1. */
GBytes *wav_to_tape(GBytes *wav, int *fault_second, GCancellable *cancellable, GError **error);
