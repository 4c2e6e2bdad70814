/* The story, the spots and the own rules of one rescue. */
#pragma once

#include "app/levels/panel.h"

#define FM_TYPE_RESCUE_PANEL fm_rescue_panel_get_type()
G_DECLARE_FINAL_TYPE(FmRescuePanel, fm_rescue_panel, FM, RESCUE_PANEL, FmLevelsPanel)

/* One panel serves every rescue. They count from 0. Refresh it afterwards. */
void fm_rescue_panel_set_rescue(FmRescuePanel *self, int rescue);
void fm_rescue_panel_focus_story(FmRescuePanel *self);
