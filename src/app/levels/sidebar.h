/* The list of sections at the left of the Levels page and, under it, the room left on the original
 * and the Prove button.
 * Choosing a row activates "levels.section", and dragging a rescue "levels.move-rescue-to". */
#pragma once

#include "app/document.h"
#include "app/levels/section.h"
#include <adwaita.h>

#define FM_TYPE_LEVELS_SIDEBAR fm_levels_sidebar_get_type()
G_DECLARE_FINAL_TYPE(FmLevelsSidebar, fm_levels_sidebar, FM, LEVELS_SIDEBAR, AdwBin)

void fm_levels_sidebar_refresh(FmLevelsSidebar *self, FmDocument *document);
void fm_levels_sidebar_select(FmLevelsSidebar *self, Section section);
