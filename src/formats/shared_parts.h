/* The parts that both engines keep at the same addresses: the city, the sprites and the messages.
 */
#pragma once

#include "formats/engine_ops.h"

/* The engine that `memory` holds, or NULL. */
const EngineOps *engine_recognise(const Memory *memory);

/* Every part but the loading screen. */
gboolean engine_read_game(const EngineOps *engine, const Memory *memory, Game *game, Locks *locks,
                          GError **error);

/* Patches in `parts`, leaving alone the bytes that need not change. Refuses messages that would
 * stop the game. */
gboolean engine_write_game(const EngineOps *engine, Memory *memory, const Game *game,
                           GameParts parts, GError **error);

/* The city's bytes with the ants taken out. */
void engine_read_city(const Memory *memory, City *city);
