/* The start, the ants' homes and the rescue spots on a map, where they can be dragged. Give each
 * canvas a layer of its own.
 *
 * Signal: picked () when the user has taken hold of a marker. */
#pragma once

#include "app/map/map_layer.h"
#include "game/marker.h"

#define FM_TYPE_MARKER_LAYER fm_marker_layer_get_type()
G_DECLARE_FINAL_TYPE(FmMarkerLayer, fm_marker_layer, FM, MARKER_LAYER, FmMapLayer)

typedef enum {
    /* Only the marker under the pointer has a tag, and other clicks go to the layers below. */
    MARKERS_QUIET,
    /* All have tags, one stays selected, and the right button brings that one to the pointer. */
    MARKERS_TAGGED
} MarkerStyle;

FmMapLayer *fm_marker_layer_new(FmDocument *document, MarkerStyle style);

Marker fm_marker_layer_get_selected(FmMarkerLayer *self);
void fm_marker_layer_select(FmMarkerLayer *self, Marker marker);

/* Moves the selected marker. Moves of one marker in a row are one undo step. */
void fm_marker_layer_move(FmMarkerLayer *self, Cell cell);
