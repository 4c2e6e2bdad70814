/* Importing and exporting parts, and files dropped on the window. */
#pragma once

#include "app/shell/window.h"

void fm_exchange_install_actions(GtkWidgetClass *class);

/* Imports a part's file, applies a patch, or opens any other as a game. */
void fm_take_dropped(FmWindow *window, GFile *file);
