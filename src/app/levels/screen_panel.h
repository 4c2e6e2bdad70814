/* Buttons that import, export and remove the loading screen. */
#pragma once

#include "app/levels/panel.h"

#define FM_TYPE_SCREEN_PANEL fm_screen_panel_get_type()
G_DECLARE_FINAL_TYPE(FmScreenPanel, fm_screen_panel, FM, SCREEN_PANEL, FmLevelsPanel)
