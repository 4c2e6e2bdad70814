/* The way to one spot and back, through its things in order, with its ticks against the time
 * allowed. */
#pragma once

#include "app/map/map_layer.h"
#include "game/spot.h"

#define FM_TYPE_ROUTE_LAYER fm_route_layer_get_type()
G_DECLARE_FINAL_TYPE(FmRouteLayer, fm_route_layer, FM, ROUTE_LAYER, FmMapLayer)

/* The document's one; not a reference. It shows nothing until a spot is chosen. */
FmMapLayer *fm_route_layer_for(FmDocument *document);

/* One that does not exist, such as NO_ROUTE, shows nothing. */
#define NO_ROUTE ((SpotId){RESCUE_MAX_COUNT})
void fm_route_layer_choose(FmRouteLayer *self, SpotId id);

/* Its index in the checker's Spots, or SPOT_NONE. */
int fm_route_layer_get_chosen(FmRouteLayer *self);
