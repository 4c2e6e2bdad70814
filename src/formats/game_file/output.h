/* Writing what is not a tape: a picture, dump, part, patch, snapshot or recording. None of them
 * replaces a game, which is known by its content, and so under any name and through any link.
 * A snapshot, a recording or a web page may replace another, unless that one is `source`: the file
 * that the game was read from, or NULL. Errors give the cause; the caller names the file. */
#pragma once

#include "formats/game_file.h"

/* Otherwise as disk_write(), with no backup. */
gboolean output_write(GFile *file, GBytes *bytes, GFile *source, GError **error);

/* Deletes a file that a snapshot could have replaced. It need not exist. */
gboolean output_remove(GFile *file, GFile *source, GError **error);

/* For a tape that was made from `source`, such as a zip or a tape with a turbo loader, and so does
 * not hold all of it. Fails if `file` is that source. Sound may replace sound. */
gboolean output_check_not_source(GFile *file, TapeFormat format, GFile *source, GError **error);

/* Fails with G_IO_ERROR_EXISTS if `file` is a tape, snapshot, recording or zip. */
gboolean output_check_no_game(GFile *file, GError **error);
