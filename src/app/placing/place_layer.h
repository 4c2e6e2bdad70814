/* Places the piece in hand where the pointer is, and erases pieces with the right button. It goes
 * just under the marker layer.
 *
 * Properties: "holding", whether a piece is in hand; "layer", as for aim_take(). */
#pragma once

#include "app/placing/marker_layer.h"

#define FM_TYPE_PLACE_LAYER fm_place_layer_get_type()
G_DECLARE_FINAL_TYPE(FmPlaceLayer, fm_place_layer, FM, PLACE_LAYER, FmMapLayer)

typedef struct {
    Piece piece; /* its cell means nothing */
    bool full;   /* a flip starts as a block */
} Hand;

FmPlaceLayer *fm_place_layer_new(FmDocument *document, FmMarkerLayer *markers);

bool fm_place_layer_is_holding(FmPlaceLayer *self);

/* What is in hand, or last was. */
Hand fm_place_layer_get_hand(FmPlaceLayer *self);
Piece fm_place_layer_get_kind(FmPlaceLayer *self, int kind);

/* Each kind keeps its settings, and those that work together share their number. */
void fm_place_layer_take(FmPlaceLayer *self, Hand hand);
void fm_place_layer_take_kind(FmPlaceLayer *self, int kind);
