/* Cassettes as sound files. */
#pragma once

#include "formats/tape/blocks.h"

/* The tape as it sounds: mono, 8 bits, 44,100 samples a second. */
GBytes *wav_from_tape(const Tape *tape, GError **error);
