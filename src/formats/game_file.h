/* A file that holds the game: its bytes, where the parts are in them, and the Game that they
 * spell. It never changes once made, so threads may share it. Errors give the cause; the caller
 * names the file. */
#pragma once

#include "formats/errors.h"
#include "formats/tape/format.h"
#include "game/game.h"
#include <gio/gio.h>

typedef struct GameFile GameFile;

/* Any tape, snapshot, zip or recording, known by its content. */
GameFile *game_file_from_bytes(GBytes *bytes, OpenMode mode, GCancellable *cancellable,
                               GError **error);

/* The same from disk, where a recording may be of any size. `etag` may be NULL. */
GameFile *game_file_load(GFile *location, OpenMode mode, char **etag, GCancellable *cancellable,
                         GError **error);

/* What to give a Spectrum: a tape or snapshot of any program as it is, or else the game's tape. */
GBytes *game_file_load_runnable(GFile *location, OpenMode mode, GError **error);

/* A new tape that holds `game`, from either engine, on the open engine. */
GameFile *game_file_new_open(const Game *game, GError **error);

/* Likewise for `game` as edited in `file`. Fails if a part is locked, and so could not be read. */
GameFile *game_file_move_to_open(const GameFile *file, const Game *game, GError **error);

GameFile *game_file_ref(GameFile *file);
void game_file_unref(GameFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameFile, game_file_unref)

const Game *game_file_game(const GameFile *file);

/* What kind of file it was, in words. */
const char *game_file_description(const GameFile *file);

/* False when the game has been put on a new tape, and so the file must never be written over: for a
 * snapshot, a zip, a recording, and a tape that only its own loader can read. */
gboolean game_file_is_tape(const GameFile *file);

/* The format that keeps the most of it: its own, if it is a tape. */
TapeFormat game_file_format(const GameFile *file);

/* Why `part` cannot be changed in this file, or NULL when it can. */
const char *game_file_lock_reason(const GameFile *file, GameParts part);

/* Fails, with the reason, if any of `parts` is locked, and so was not read in full. Ask before
 * exporting a part. */
gboolean game_file_check_unlocked(const GameFile *file, GameParts parts, GError **error);

/* Copies `parts` of the game in `from` into `game`, which may be on the other engine. Fails,
 * changing nothing, if one is locked in `from`. */
gboolean game_file_give_parts(const GameFile *from, GameParts parts, Game *game, GError **error);

/* What the program counter reaches once before each tick. */
uint16_t game_file_tick_address(const GameFile *file);

/* The tape as it was opened, or the new one, which the first call has to pack. */
GBytes *game_file_tape(const GameFile *file);

/* Whether a tape can be built for `game`. Quick enough to ask after every edit. */
gboolean game_file_accepts(const GameFile *file, const Game *game, GError **error);

/* Bytes by which the levels could still grow, or below zero are too large. False on an engine
 * whose levels always fit. */
gboolean game_file_levels_room(const GameFile *file, const Game *game, int *bytes);

/* The file's tape, with `game` in it. The original's has the parts that differ patched in, and on
 * the open engine any difference gives the game new blocks. A TAP of a TZX whose loader needs its
 * own timings has the game alone. */
GBytes *game_file_build_tape(const GameFile *file, const Game *game, TapeFormat format,
                             GError **error);

/* A TAP of the game alone, with our own loader, which starts whatever else was on its tape. */
GBytes *game_file_build_bare_tape(const GameFile *file, const Game *game, GError **error);
