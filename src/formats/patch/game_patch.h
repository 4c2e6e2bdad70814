/* Sharing a mod without the game: a BPS patch against an unmodified tape. For a snapshot or
 * a recording, that is the tape made from it. Errors give the cause; the caller names the patch. */
#pragma once

#include "formats/game_file.h"

/* Whether a patch for `file` can hold the game in `edited`, or one made from that by editing. */
gboolean game_patch_can_hold(const GameFile *file, const GameFile *edited, GError **error);

/* The size and CRC by which a patch knows `file`, in words. */
char *game_patch_identify(const GameFile *file);

/* What turns `file` into `game`. `file_name`, without its folder, goes into the patch, so that
 * someone with another copy can be told which one it is for. */
GBytes *game_patch_export(const GameFile *file, const char *file_name, const Game *game,
                          GError **error);

/* The patched tape, whose Game is the mod. A patch for another copy is refused, naming that copy.
 */
GameFile *game_patch_apply(const GameFile *file, GBytes *patch, GError **error);
