/* The markers on a map, where they can be dragged: the start, the chasers, the things and the
 * rescue spots. Give each canvas a layer of its own.
 *
 * Signal: picked () when the user has taken hold of a marker, or let go of the selected piece. */
#pragma once

#include "app/map/map_layer.h"
#include "game/marker.h"

#define FM_TYPE_MARKER_LAYER fm_marker_layer_get_type()
G_DECLARE_FINAL_TYPE(FmMarkerLayer, fm_marker_layer, FM, MARKER_LAYER, FmMapLayer)

typedef enum {
    /* Only the marker under the pointer has a tag, only a piece stays selected, and other clicks go
     * to the layers below. */
    MARKERS_QUIET,
    /* All but pieces have tags, and one stays selected. Off a piece, the right button
     * brings the selected marker to the pointer. */
    MARKERS_TAGGED
} MarkerStyle;

FmMapLayer *fm_marker_layer_new(FmDocument *document, MarkerStyle style);

Marker fm_marker_layer_get_selected(FmMarkerLayer *self);
void fm_marker_layer_select(FmMarkerLayer *self, Marker marker);

/* False unless a piece is selected. `piece` may be NULL. */
bool fm_marker_layer_get_piece(FmMarkerLayer *self, Piece *piece);

/* These two do nothing unless a piece is selected. */
void fm_marker_layer_deselect_piece(FmMarkerLayer *self);
void fm_marker_layer_remove_piece(FmMarkerLayer *self);

/* While a piece is in hand, markers leave room for new ones, and have no tags. */
void fm_marker_layer_set_placing(FmMarkerLayer *self, bool placing);

/* The marker under the pointer; with the right button down, only one that can be erased. */
Marker fm_marker_layer_find(FmMarkerLayer *self, FmMapCanvas *canvas, const FmMapPointer *pointer);

/* Moves the selected marker, as on the screen. Moves of one marker in a row are one undo step. */
void fm_marker_layer_nudge(FmMarkerLayer *self, FmMapCanvas *canvas, int right, int down, int up);
