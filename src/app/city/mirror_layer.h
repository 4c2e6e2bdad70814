/* Shows where the toolbox's mirrors stand. */
#pragma once

#include "app/city/toolbox.h"
#include "app/map/map_layer.h"

#define FM_TYPE_MIRROR_LAYER fm_mirror_layer_get_type()
G_DECLARE_FINAL_TYPE(FmMirrorLayer, fm_mirror_layer, FM, MIRROR_LAYER, FmMapLayer)

FmMapLayer *fm_mirror_layer_new(FmToolbox *toolbox);
