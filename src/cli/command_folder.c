/* Export and import of the part "all". */
#include "cli/commands.h"

#include "formats/parts/folder.h"

bool cli_names_all_parts(const char *name)
{
    return g_ascii_strcasecmp(name, FOLDER_PART_NAME) == 0;
}

Status cli_export_folder(char **operands)
{
    g_autoptr(GameFile) file = cli_open(operands[0]);
    if (!file)
        return STATUS_FAILED;
    g_autoptr(GError) error = NULL;
    if (!game_file_check_unlocked(file, PART_ALL & ~PART_WORDING, &error))
        return cli_fail(operands[0], error);
    g_autoptr(GFile) folder = g_file_new_for_path(operands[2]);
    return folder_export(game_file_game(file), folder, &error) ? STATUS_DONE
                                                               : cli_fail(operands[2], error);
}

Status cli_import_folder(char **operands)
{
    g_autoptr(GameFile) file = cli_open(operands[0]);
    if (!file)
        return STATUS_FAILED;
    g_autofree Game *game = g_memdup2(game_file_game(file), sizeof *game);
    g_autoptr(GFile) folder = g_file_new_for_path(operands[2]);
    g_autoptr(GError) error = NULL;
    if (!folder_import(game, folder, NULL, &error) || !game_file_accepts(file, game, &error))
        return cli_fail(operands[2], error);
    return cli_save_imported(file, game, operands);
}
