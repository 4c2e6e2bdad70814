/* The city as a MagicaVoxel file: a PartExporter and a PartImporter. The block (x, y, h) is the
 * voxel (x, 127 - y, h). */
#pragma once

#include "game/game.h"
#include <glib.h>

GBytes *city_export_vox(const Game *game, GError **error);

/* Replaces the city with the models that MagicaVoxel shows, turned and placed as it shows them, and
 * moved into the city if need be. Fails when the voxels span more than the city does. */
gboolean city_import_vox(Game *game, GBytes *bytes, GError **error);
