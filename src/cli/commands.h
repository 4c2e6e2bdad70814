/* The table of commands. */
#pragma once

#include "cli/cli.h"

typedef struct {
    const char *name;
    const char *operands;
    const char *summary; /* untranslated */
    Status (*run)(char **arguments);
    const char *force_summary; /* untranslated; NULL where --force reads past a bad checksum */
} Command;

/* NULL for a name that is no command. */
const Command *command_find(const char *name);

Status command_check(char **arguments);
Status command_convert(char **arguments);
Status command_export(char **arguments);
Status command_import(char **arguments);
Status command_info(char **arguments);
Status command_new(char **arguments);
Status command_render(char **arguments);
Status command_run(char **arguments);
Status command_take(char **arguments);
Status command_make_patch(char **arguments);
Status command_apply_patch(char **arguments);

/* As cli_save(), with a word on any thing or chaser that the import has left misplaced. */
Status cli_save_imported(const GameFile *file, const Game *game, char **operands);

/* The part "all" of export and import, with their operands. */
bool cli_names_all_parts(const char *name);
Status cli_export_folder(char **operands);
Status cli_import_folder(char **operands);
