/* Where the player starts and the ants have their homes. */
#pragma once

#include "app/levels/panel.h"

#define FM_TYPE_HOMES_PANEL fm_homes_panel_get_type()
G_DECLARE_FINAL_TYPE(FmHomesPanel, fm_homes_panel, FM, HOMES_PANEL, FmLevelsPanel)
