/* A painted scene, kept as square images at the display's resolution. Each frame's scene is
 * compared with the last, so only the tiles in which it differs are painted, and redrawn, again. */
#pragma once

#include "app/map/map_camera.h"
#include <gtk/gtk.h>

typedef struct MapTiles MapTiles;

MapTiles *map_tiles_new(void);
void map_tiles_free(MapTiles *tiles);

void map_tiles_snapshot(MapTiles *tiles, const Scene *scene, const MapCamera *camera,
                        GtkWidget *widget, GtkSnapshot *snapshot);
