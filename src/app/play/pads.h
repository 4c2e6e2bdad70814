/* Game pads, through SDL. They are looked for in the background from the first call on. */
#pragma once

#include "playtest/controls.h"

/* What is held on all of them together. Any thread may ask, and it never waits. */
Input pads_read(void);
