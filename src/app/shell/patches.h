/* Exporting and applying BPS patches. */
#pragma once

#include "app/shell/window.h"

void fm_patches_install_actions(GtkWidgetClass *class);

/* Opens the patched game as an untitled document, so that Save leaves the user's tape alone. */
void fm_apply_patch(FmWindow *window, GFile *location);
