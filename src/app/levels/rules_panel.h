/* The numbers that set the difficulty, and the tweaks. */
#pragma once

#include "app/levels/panel.h"

#define FM_TYPE_RULES_PANEL fm_rules_panel_get_type()
G_DECLARE_FINAL_TYPE(FmRulesPanel, fm_rules_panel, FM, RULES_PANEL, FmLevelsPanel)
