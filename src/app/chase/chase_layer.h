/* The chase preview: while it is visible, a click drops a stand-in player and the ants come for
 * them. The stand-in can be dragged, and a right click picks them up again. Other clicks go to the
 * layers below, so the city can be built on meanwhile. It ticks only while a canvas shows it. */
#pragma once

#include "app/map/map_layer.h"

#define FM_TYPE_CHASE_LAYER fm_chase_layer_get_type()
G_DECLARE_FINAL_TYPE(FmChaseLayer, fm_chase_layer, FM, CHASE_LAYER, FmMapLayer)

/* The document's one; not a reference. It starts hidden. */
FmMapLayer *fm_chase_layer_for(FmDocument *document);
