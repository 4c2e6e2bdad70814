/* The part "all": a whole game as a folder, with a file for each part. Errors name the file at
 * fault; the caller names the folder. */
#pragma once

#include "game/game.h"
#include <gio/gio.h>

#define FOLDER_PART_NAME "all"

enum { FOLDER_FILE_COUNT = CITY_MAX_COUNT + TUNE_MAX_COUNT + 12 };

/* What a folder's files hold, or NULL for those that it lacks. */
typedef struct {
    GBytes *bytes[FOLDER_FILE_COUNT];
} FolderFiles;

void folder_files_clear(FolderFiles *files);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FolderFiles, folder_files_clear)

const char *folder_file_name(int index);

/* A game with nothing in it, which a whole folder makes playable. */
void folder_empty_game(Game *game, EngineKind engine);

/* Replaces the parts that have files. If the folder holds a whole game, whatever else the game had
 * of its own is lost. On failure nothing changes. */
gboolean folder_import_files(Game *game, const FolderFiles *files, GError **error);
gboolean folder_import(Game *game, GFile *folder, GCancellable *cancellable, GError **error);

/* Whether a game has been exported there. */
bool folder_holds_game(GFile *folder);

/* Makes the folder if need be. A file that holds its part already is left as it is, as are files
 * of other names. It writes nothing if it would replace a game, or a file in a folder that is not
 * a game's. */
gboolean folder_export(const Game *game, GFile *folder, GError **error);
