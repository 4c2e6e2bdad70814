/* Why a game could not be opened or saved. */
#pragma once

#include <gio/gio.h>

#define GAME_FILE_ERROR game_file_error_quark()
GQuark game_file_error_quark(void);

typedef enum {
    GAME_FILE_ERROR_NOT_THE_GAME,
    GAME_FILE_ERROR_DAMAGED,
    GAME_FILE_ERROR_CHECKSUM, /* OPEN_FORCE reads past it */
    GAME_FILE_ERROR_LOCKED,
    GAME_FILE_ERROR_NO_ROOM
} GameFileError;

static inline gboolean error_is_not_the_game(const GError *error)
{
    return g_error_matches(error, GAME_FILE_ERROR, GAME_FILE_ERROR_NOT_THE_GAME);
}

typedef enum { OPEN_STRICT, OPEN_FORCE } OpenMode;
