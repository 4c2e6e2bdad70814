/* A tape as a sound file to play into a Spectrum. */
#pragma once

#include "formats/tape/blocks.h"

/* Mono, 8 bits, 44,100 samples a second. */
GBytes *wav_from_tape(const Tape *tape, GError **error);
