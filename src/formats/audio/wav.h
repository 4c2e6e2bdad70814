/* Sound files: of a tape, to play into a Spectrum, and of what a Spectrum plays. */
#pragma once

#include "formats/tape/blocks.h"

/* Mono, 8 bits, 44,100 samples a second. */
GBytes *wav_from_tape(const Tape *tape, GError **error);

/* Mono, 16 bits, from an array of int16_t. */
GBytes *wav_from_samples(const GArray *samples, int rate, GError **error);
