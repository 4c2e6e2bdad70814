#pragma once

#include "fuzz/targets.h"

/* Takes any bytes. They are refused with a reason, or else the player plays them, comes back in
 * every frame, and writes nowhere but in itself. */
FuzzTarget fuzz_music;
