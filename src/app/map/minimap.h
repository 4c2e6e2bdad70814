/* The whole city at a pixel to a cell, with what a canvas shows outlined. A click or drag pans. */
#pragma once

#include "app/map/map_canvas.h"
#include "render/ground/place.h"

#define FM_TYPE_MINIMAP fm_minimap_get_type()
G_DECLARE_FINAL_TYPE(FmMinimap, fm_minimap, FM, MINIMAP, GtkWidget)

void fm_minimap_set_canvas(FmMinimap *self, FmMapCanvas *canvas);

/* Marks an eye instead of the canvas; NULL goes back. */
void fm_minimap_set_eye(FmMinimap *self, const Eye *eye);
