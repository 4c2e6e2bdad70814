/* What every exchange format is: one part of a Game to a file's bytes, and back. parts/parts.h
 * lists them. */
#pragma once

#include "game/game.h"
#include <glib.h>

typedef GBytes *PartExporter(const Game *game, GError **error);

/* Changes only what `bytes` mentions, and on failure nothing. */
typedef gboolean PartImporter(Game *game, GBytes *bytes, GError **error);
