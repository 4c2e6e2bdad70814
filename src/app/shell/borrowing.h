/* Take From Another Game: chosen parts of any tape or snapshot, as one undo step. */
#pragma once

#include "app/shell/window.h"

void fm_borrowing_install_actions(GtkWidgetClass *class);
