/* What engines keep at the same addresses: all of them the city, and the original and the open
 * engine's first version the sprites and the messages too. */
#pragma once

#include "formats/engine_ops.h"

/* Every part but the loading screen. */
gboolean engine_read_game(const EngineOps *engine, const Memory *memory, Game *game, Locks *locks,
                          GError **error);

/* Patches in `parts`, leaving alone the bytes that need not change. Refuses messages that would
 * stop the game. */
gboolean engine_write_game(const EngineOps *engine, Memory *memory, const Game *game,
                           GameParts parts, GError **error);

/* The city's low six bits with the ants taken out. Writing leaves the ants and the other bits. */
void engine_read_city(const EngineOps *engine, const Memory *memory, City *city);
void engine_write_city(const EngineOps *engine, Memory *memory, const City *city);

/* The ants, the sprites and the messages, for the engines that have them as the original does. */
void fixed_ants_flip(const Memory *memory, City *city);
void fixed_parts_read(const Memory *memory, Game *game, Locks *locks);
gboolean fixed_parts_write(Memory *memory, const Game *game, GameParts parts, GError **error);
