/* The latest run's trail on the map: where the player and the friend went, and their falls, bites
 * and grenades. Get it as the document's companion. */
#pragma once

#include "app/map/map_layer.h"

#define FM_TYPE_TRAIL_LAYER fm_trail_layer_get_type()
G_DECLARE_FINAL_TYPE(FmTrailLayer, fm_trail_layer, FM, TRAIL_LAYER, FmMapLayer)
