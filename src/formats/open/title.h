/* The title screen, with its menu. */
#pragma once

#include "formats/open/screen_parts.h"

void compose_title(Screen screen);

/* The places that it shows, which are in the first rescue's city. */
GBytes *title_tour(const Levels *levels);
