/* What the Levels page's files share. */
#pragma once

#include "app/levels/inspector.h"
#include "app/levels/levels_page.h"
#include "app/levels/proof_chart.h"
#include "app/levels/screen_preview.h"
#include "app/levels/sidebar.h"
#include "app/placing/palette.h"

/* A change to the order of the rescues. */
typedef struct {
    enum { LIST_ADD, LIST_DUPLICATE, LIST_REMOVE, LIST_MOVE } kind;
    int rescue; /* that is acted on, or that the new one follows */
    int to;     /* the one to show afterwards */
} ListEdit;

struct _FmLevelsPage {
    FmPage parent;
    FmLevelsSidebar *sidebar;
    GtkStack *middle;
    FmMapCanvas *canvas;
    GtkLabel *layers;
    FmLiveScreen *screen;
    Section section_on_screen;
    GtkWidget *back_to_map;
    FmProofChart *time_chart, *bites_chart;
    FmLevelsInspector *inspector;
    FmPalette *palette;
    FmMarkerLayer *markers;
    Section section;
    WordingKey word;  /* whose screen is shown in SECTION_WORDING */
    bool writing;     /* a rescue's story has the middle */
    ListEdit pending; /* while the user is asked about it */
    gboolean needs_fresh_start;
};

static inline const Game *levels_page_game(FmLevelsPage *self)
{
    return fm_document_get_committed(fm_page_get_document(FM_PAGE(self)));
}

/* Selects it, with its section, and pans the map if it is out of sight. */
void levels_page_go_to(FmLevelsPage *self, Marker marker);

/* In rescue_actions.c: adding, copying, removing and moving rescues, and adding and removing spots.
 */
void levels_page_install_rescue_actions(GtkWidgetClass *class);
void levels_page_enable_rescue_actions(FmLevelsPage *self);
