/* What libFuzzer feeds. Each target takes any bytes at all, and asserts what must hold of them. */
#pragma once

#include <glib.h>

typedef void FuzzTarget(GBytes *input);

FuzzTarget fuzz_basic, fuzz_bps, fuzz_levels, fuzz_library, fuzz_messages, fuzz_pulses, fuzz_screen,
    fuzz_tapes, fuzz_vox, fuzz_wav;
