/* A start with no file named goes on where the last window was closed: its file, page and view. */
#pragma once

#include "app/shell/window.h"

void fm_last_sitting_keep(FmWindow *window);

/* For a new window, which it shows. A file that no longer opens leaves the starter game. */
void fm_last_sitting_resume(FmWindow *window);
