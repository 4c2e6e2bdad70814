/* The part of a rescue's form that says how it differs from the game: its goals, its city, and its
 * own start and numbers. */
#pragma once

#include "app/levels/panel.h"

#define FM_TYPE_OWN_RULES fm_own_rules_get_type()
G_DECLARE_FINAL_TYPE(FmOwnRules, fm_own_rules, FM, OWN_RULES, AdwBin)

/* Its fields become the panel's. */
void fm_own_rules_attach(FmOwnRules *self, FmLevelsPanel *panel);

void fm_own_rules_show(FmOwnRules *self, const Game *game, int rescue);
