/* The levels and the wording, to and from the open engine's data block. */
#pragma once

#include "engine/layout.h"
#include "game/game.h"

/* These take any bytes at all, and always give something that the editor can hold. This one is
 * false if it had to change a value for that. */
gboolean engine_data_read_levels(const EngineData *data, Levels *levels);
void engine_data_read_wording(const EngineData *data, Wording *wording);

void engine_data_write_levels(EngineData *data, const Levels *levels);
gboolean engine_data_write_wording(EngineData *data, const Wording *wording, GError **error);
