/* One of the game's screens as the game shows it, on which its items are chosen and moved. A click
 * activates screens.item. */
#pragma once

#include "app/document.h"
#include "game/look/layout.h"
#include <adwaita.h>

#define FM_TYPE_LAYOUT_CANVAS fm_layout_canvas_get_type()
G_DECLARE_FINAL_TYPE(FmLayoutCanvas, fm_layout_canvas, FM, LAYOUT_CANVAS, AdwBin)

/* Shows the screen that has `chosen`, as the document now has it. */
void fm_layout_canvas_show(FmLayoutCanvas *self, FmDocument *document, ItemId chosen);

/* These end any drag, and keep it or drop it. */
void fm_layout_canvas_finish(FmLayoutCanvas *self);
void fm_layout_canvas_cancel(FmLayoutCanvas *self);

/* Where these cells are in the widget. */
graphene_rect_t fm_layout_canvas_locate(FmLayoutCanvas *self, Cells cells);
