/* Games on the open engine, in a Spectrum's memory. */
#pragma once

#include "engine/layout.h"
#include "formats/open/store.h"

extern const EngineOps open_engine_ops, open_version_1_ops;

EngineSignature open_engine_signature(void);

/* Fails, saying so, on a version that this release does not know. */
gboolean open_engine_check_version(const EngineSignature *signature, GError **error);

/* This release's engine with `game` and the `carried` chunks, which may be NULL. It starts at
 * ENGINE_START. */
Ram *open_engine_lay(const Game *game, const Chunks *carried, GError **error);

/* Whether that would succeed, and with how much room. It is quick. */
gboolean open_engine_measure(const Game *game, const Chunks *carried, Room *room, GError **error);

/* Every part but the loading screen, from any instant of play. Adds to `carried` the chunks that
 * are not in the Game. */
gboolean open_engine_read(const Ram *ram, Game *game, Locks *locks, Chunks *carried,
                          GError **error);

/* A machine, at least as large as `ram` needs, that is about to start it. */
void open_engine_switch_on(const Ram *ram, SpectrumModel model, const Rom *rom, Spectrum *spectrum);

/* For a game that stands at a tick or at its title, and differs from `game` in `parts`. It can be
 * edited in place if it has the code that `game` needs and the room, and its level stays as it is.
 */
bool open_engine_can_edit(const Spectrum *spectrum, const Game *game, GameParts parts);
gboolean open_engine_edit(Spectrum *spectrum, const Game *game, GameParts parts, GError **error);

/* The bytes of the messages that a game of any version has. */
GBytes *open_engine_messages(const Spectrum *spectrum);

/* The rescue in hand, from 0. */
int open_engine_rescue(const Spectrum *spectrum);

/* Makes `game` one for the open engine. A game from the original keeps its title, and gets the
 * default for every other word and the pace nearest to its old speed. */
void open_engine_adopt(Game *game);

/* For the files of this folder. Failing returns FALSE. */
gboolean open_engine_write_chunks(Ram *ram, const Game *game, const Chunks *carried,
                                  GError **error);
gboolean open_engine_fail_damaged(GError **error);

/* What the EngineOps of both versions share. */
uint16_t open_engine_tick_address(const Memory *memory);
extern const EngineNames open_engine_names;
#define OPEN_ENGINE_OPS                                                                            \
    .kind = ENGINE_OPEN, .names = &open_engine_names, .tick_address = open_engine_tick_address,    \
    .is_remade = true, .rests = {ENGINE_AT_ATTEMPT_END, ENGINE_AT_ANY_KEY, ENGINE_AT_TITLE}
