/* What is round the view in play. */
#pragma once

#include "formats/open/screen_parts.h"

void compose_panel(Screen screen);

/* PROMPT_PROGRESS, which goes over that. */
void compose_progress(Screen screen);
