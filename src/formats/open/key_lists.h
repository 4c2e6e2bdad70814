/* What the screens say about the keys. */
#pragma once

#include "formats/open/screen_parts.h"

enum { KEYS_ROW = 16 };

/* Those of the scheme that is chosen, from KEYS_ROW down. */
void add_controls(Screen screen);

/* The screen on which the player chooses them. */
void compose_redefine(Screen screen);
