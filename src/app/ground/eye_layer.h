/* Shows on a map where the ground view's eye is and which way it looks, once there is one. */
#pragma once

#include "app/map/map_layer.h"
#include "render/ground/place.h"

#define FM_TYPE_EYE_LAYER fm_eye_layer_get_type()
G_DECLARE_FINAL_TYPE(FmEyeLayer, fm_eye_layer, FM, EYE_LAYER, FmMapLayer)

/* The document's one; not a new reference. */
FmEyeLayer *fm_eye_layer_for(FmDocument *document);

void fm_eye_layer_set_eye(FmEyeLayer *self, Eye eye);
