/* What a level's frames do not show: which things work together, where the flips are, which way
 * the guards set out, and the pieces that blocks hide. */
#pragma once

#include "app/map/map_canvas.h"

#define FM_TYPE_LINK_LAYER fm_link_layer_get_type()
G_DECLARE_FINAL_TYPE(FmLinkLayer, fm_link_layer, FM, LINK_LAYER, FmMapLayer)

/* For that canvas alone. */
FmMapLayer *fm_link_layer_new(FmDocument *document, FmMapCanvas *canvas);
