/* Exporting the whole game as a folder. */
#pragma once

#include "app/shell/window.h"

void fm_ask_to_export_folder(FmWindow *window);
