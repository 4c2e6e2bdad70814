/* Keeps a window's unsaved edits on disk, and offers back those that a dead process left. */
#pragma once

#include "app/shell/window.h"

void fm_recovery_begin(FmWindow *window);

/* The edits are saved or given up: removes them from the disk. */
void fm_recovery_end(FmWindow *window);

void fm_recovery_offer(FmWindow *window);
