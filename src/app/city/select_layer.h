/* The selection on the map: picking a building, dragging out a box, and dragging either about
 * or longer. Every change to its blocks goes into the document at once, so saving or playing never
 * has to wait for them to be put down.
 */
#pragma once

#include "app/city/toolbox.h"
#include "app/map/map_canvas.h"
#include "game/city_edit/selection.h"

#define FM_TYPE_SELECT_LAYER fm_select_layer_get_type()
G_DECLARE_FINAL_TYPE(FmSelectLayer, fm_select_layer, FM, SELECT_LAYER, FmMapLayer)

FmSelectLayer *fm_select_layer_new(FmDocument *document, FmToolbox *toolbox);

const Selection *fm_select_layer_get_selection(FmSelectLayer *self);

/* Takes the select tool too. */
void fm_select_layer_select(FmSelectLayer *self, Box box);

void fm_select_layer_deselect(FmSelectLayer *self);

/* What the document's "reselect" brings back. Takes the select tool, unless it is empty. */
void fm_select_layer_restore(FmSelectLayer *self, const Selection *selection);

/* Makes `selection` the selection and `game` the document's, as one step. */
void fm_select_layer_commit(FmSelectLayer *self, const Selection *selection, const Game *game,
                            const char *label, const char *run);

/* For what selection_paste() returns. */
void fm_tell_of_pieces_left_out(GtkWidget *from, int count);
