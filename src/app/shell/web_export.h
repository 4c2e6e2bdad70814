#pragma once

#include "app/shell/window.h"

/* win.export-page */
void fm_web_export_install_actions(GtkWidgetClass *class);
