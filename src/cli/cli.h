/* What the commands share. A command is a function with a row in main.c's table. It gets its own
 * arguments, with its name first, and returns the exit status. A helper that fails has printed the
 * one line of error already. */
#pragma once

#include "formats/game_file.h"
#include <json-glib/json-glib.h>
#include <stdio.h>

typedef enum { STATUS_DONE, STATUS_FOUND_ERRORS, STATUS_FAILED } Status;

/* Takes `options` (which may be NULL), --force and --help from `arguments`. Returns the rest,
 * without the command's name, or NULL unless there are `operand_count` of them. */
GStrv cli_parse(char **arguments, const GOptionEntry *options, int operand_count);

/* Whether --force was given, and OPEN_FORCE if so. */
gboolean cli_is_forced(void);
OpenMode cli_open_mode(void);

/* Prints "formicary-cli: SUBJECT: CAUSE" on one line. The subject is a file or an option. Both
 * return STATUS_FAILED. */
Status cli_fail(const char *subject, const GError *error);
Status cli_fail_printf(const char *subject, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Likewise, for a job that goes on. */
void cli_note(const char *subject, const char *text);

void cli_print_json(JsonObject *object);

GBytes *cli_read(const char *path);
GameFile *cli_open(const char *path);

/* For all but tapes. Neither touches a game (game_file/output.h). The first replaces `path` whole
 * or not at all; the second deletes an earlier output, if there is one. */
Status cli_write(const char *path, GBytes *bytes);
Status cli_remove(const char *path);

/* Writes a tape in the format of its name. The first tape that it replaces is kept as a backup. */
Status cli_save(const GameFile *file, const Game *game, const char *path);
