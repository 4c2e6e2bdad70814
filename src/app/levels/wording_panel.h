/* The game's name and, on the open engine, every other word that it prints. */
#pragma once

#include "app/levels/panel.h"

#define FM_TYPE_WORDING_PANEL fm_wording_panel_get_type()
G_DECLARE_FINAL_TYPE(FmWordingPanel, fm_wording_panel, FM, WORDING_PANEL, FmLevelsPanel)
