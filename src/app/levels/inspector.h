/* The right of the Levels page: a section's panel, and what is wrong with any draft.
 * Panels are built when first shown and then kept. */
#pragma once

#include "app/document.h"
#include "app/levels/section.h"
#include "game/marker.h"
#include <adwaita.h>

#define FM_TYPE_LEVELS_INSPECTOR fm_levels_inspector_get_type()
G_DECLARE_FINAL_TYPE(FmLevelsInspector, fm_levels_inspector, FM, LEVELS_INSPECTOR, AdwBin)

/* Also brings the panel up to date. */
void fm_levels_inspector_show(FmLevelsInspector *self, FmDocument *document, Section section,
                              Marker selected);

/* While a rescue is shown. */
void fm_levels_inspector_focus_story(FmLevelsInspector *self);

/* Drops every panel, for another file; nothing shows until the next fm_levels_inspector_show(). */
void fm_levels_inspector_clear(FmLevelsInspector *self);
