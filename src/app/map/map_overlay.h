/* A layer's place on one canvas, and what it last drew there, cut down to the ink so that a small
 * change redraws a small part of the window. */
#pragma once

#include "app/map/map_layer.h"

typedef enum { OVERLAY_MAIN, OVERLAY_ON_TOP, OVERLAY_PASS_COUNT } OverlayPass;

typedef struct {
    FmMapLayer *layer;
    FmMapCanvas *canvas;
    GskRenderNode *nodes[OVERLAY_PASS_COUNT]; /* NULL when it drew nothing */
    bool stale;
} MapOverlay;

MapOverlay *map_overlay_new(FmMapLayer *layer, FmMapCanvas *canvas);
void map_overlay_free(MapOverlay *overlay);

void map_overlay_snapshot(MapOverlay *overlay, OverlayPass pass, double density,
                          GtkSnapshot *snapshot);
