/* The commands that share a mod without the game: make-patch and apply-patch. */
#include "cli/commands.h"

#include "formats/file_name.h"
#include "formats/patch/game_patch.h"
#include <glib/gi18n.h>

Status command_make_patch(char **arguments)
{
    g_auto(GStrv) operands = cli_parse(arguments, NULL, 3);
    g_autoptr(GameFile) file = operands ? cli_open(operands[0]) : NULL;
    g_autoptr(GameFile) edited = file ? cli_open(operands[1]) : NULL;
    if (!edited)
        return STATUS_FAILED;
    if (!file_name_ends_in(operands[2], ".bps"))
        return cli_fail_printf(operands[2], _("a patch’s name must end in .bps"));
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) patch =
        game_patch_can_hold(file, edited, &error)
            ? game_patch_export(file, operands[0], game_file_game(edited), &error)
            : NULL;
    return patch ? cli_write(operands[2], patch) : cli_fail(operands[1], error);
}

Status command_apply_patch(char **arguments)
{
    g_auto(GStrv) operands = cli_parse(arguments, NULL, 3);
    g_autoptr(GameFile) file = operands ? cli_open(operands[0]) : NULL;
    g_autoptr(GBytes) patch = file ? cli_read(operands[1]) : NULL;
    if (!patch)
        return STATUS_FAILED;
    g_autoptr(GError) error = NULL;
    g_autoptr(GameFile) patched = game_patch_apply(file, patch, &error);
    return patched ? cli_save(patched, game_file_game(patched), operands[2])
                   : cli_fail(operands[1], error);
}
