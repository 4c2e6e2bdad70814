/* The title screen, with its menu. */
#pragma once

#include "formats/open/screen_parts.h"

void compose_title(Screen screen);
