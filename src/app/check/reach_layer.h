/* The overlay of where the player and the ants can go, with its legend. */
#pragma once

#include "app/map/map_layer.h"

#define FM_TYPE_REACH_LAYER fm_reach_layer_get_type()
G_DECLARE_FINAL_TYPE(FmReachLayer, fm_reach_layer, FM, REACH_LAYER, FmMapLayer)

/* The document's one; not a reference. It starts hidden. */
FmMapLayer *fm_reach_layer_for(FmDocument *document);
