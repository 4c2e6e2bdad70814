/* Shows where the keyboard's cursor is. Every FmMapCanvas has one. */
#pragma once

#include "app/map/map_layer.h"

#define FM_TYPE_CURSOR_LAYER fm_cursor_layer_get_type()
G_DECLARE_FINAL_TYPE(FmCursorLayer, fm_cursor_layer, FM, CURSOR_LAYER, FmMapLayer)
