/* Shared by the files that make a GameFile. */
#pragma once

#include "formats/tape/layout.h"

struct GameFile {
    TapeLayout layout;
    Game game;
    Locks locks;
    char *description;
    bool is_tape;
};

/* From a TAP or a TZX. */
GameFile *game_file_from_tape(GBytes *bytes, OpenMode mode, GError **error);

/* Says that the tape was got from something else, which is never written over. Takes
 * `description`, and passes NULL through. */
GameFile *game_file_derived(GameFile *file, char *description);

GameFile *game_file_from_snapshot(GBytes *bytes, GError **error);

/* Sets an error that says what else `bytes` are. */
void game_file_fail_foreign(GBytes *bytes, GError **error);
