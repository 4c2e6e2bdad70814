/* The city as a picture: a PartExporter, to PNG, and a PartImporter. */
#pragma once

#include "game/game.h"
#include <glib.h>

/* The six layers side by side, lowest first, 768x128: black where a block is, white elsewhere. */
GBytes *city_export_png(const Game *game, GError **error);

/* Whether a picture of this size is the six layers, perhaps scaled up. */
bool city_png_is_layers(int width, int height);

/* Takes the layers, or a height map of up to 128x128 whose greys from black to white are 0 to 6
 * blocks. The layers may be scaled up by a whole number. A smaller height map replaces the cells
 * from (0, 0) that it covers. What is transparent is empty. */
gboolean city_import_png(Game *game, GBytes *bytes, GError **error);
