/* Aims the toolbox's tool, shows what it will do, and does it when the button is released. */
#pragma once

#include "app/city/toolbox.h"
#include "app/map/map_canvas.h"

#define FM_TYPE_BUILD_LAYER fm_build_layer_get_type()
G_DECLARE_FINAL_TYPE(FmBuildLayer, fm_build_layer, FM, BUILD_LAYER, FmMapLayer)

FmBuildLayer *fm_build_layer_new(FmDocument *document, FmToolbox *toolbox);

/* Where the tool is; false when it is not over the map. */
bool fm_build_layer_get_target(FmBuildLayer *self, Voxel *target);
