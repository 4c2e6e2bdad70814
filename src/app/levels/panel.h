/* One of the forms at the right of the Levels page.
 *
 * Signal: problem-changed () */
#pragma once

#include "app/levels/field.h"
#include "game/marker.h"
#include <adwaita.h>

#define FM_TYPE_LEVELS_PANEL fm_levels_panel_get_type()
G_DECLARE_DERIVABLE_TYPE(FmLevelsPanel, fm_levels_panel, FM, LEVELS_PANEL, AdwBin)

struct _FmLevelsPanelClass {
    AdwBinClass parent_class;

    GameParts part; /* when that is locked, so is the panel */

    /* Both are optional. */
    void (*build)(FmLevelsPanel *self);
    void (*refresh)(FmLevelsPanel *self, const Game *game);
};

FmLevelsPanel *fm_levels_panel_new(GType type, FmDocument *document);
void fm_levels_panel_refresh(FmLevelsPanel *self);

/* Why the first of its drafts is not in the game, or NULL. */
const char *fm_levels_panel_get_problem(FmLevelsPanel *self);

/* Marks the row of that marker, if it has one. */
void fm_levels_panel_show_selected(FmLevelsPanel *self, Marker marker);

/* For subclasses. */
FmDocument *fm_levels_panel_get_document(FmLevelsPanel *self);
FmField *fm_levels_panel_add_field(FmLevelsPanel *self, GtkWidget *editor, FieldId id);
/* For typing a marker's place. Focusing it selects the marker. */
FmField *fm_levels_panel_add_place_field(FmLevelsPanel *self, GtkWidget *editor, Marker marker);
/* The same, in a new AdwEntryRow. */
FmField *fm_levels_panel_add_place(FmLevelsPanel *self, AdwPreferencesGroup *group, Marker marker,
                                   const char *title);
