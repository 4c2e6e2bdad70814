/* The commands that move parts of a game: export, import and take. */
#include "cli/commands.h"

#include "formats/parts/parts.h"
#include <glib/gi18n.h>

/* The part called `name`, or 0 after saying what the parts are. */
static GameParts find_part(const char *name)
{
    g_autoptr(GError) error = NULL;
    const PartFormat *format = part_first_format(name, &error);
    if (!format)
        cli_fail(name, error);
    return format ? format->part : 0;
}

/* The file in the first operand, if the part in the second can be read from it. */
static GameFile *open_for_part(char **operands)
{
    GameParts part = operands ? find_part(operands[1]) : 0;
    g_autoptr(GameFile) file = part ? cli_open(operands[0]) : NULL;
    g_autoptr(GError) error = NULL;
    if (file && !game_file_check_unlocked(file, part, &error)) {
        cli_fail(operands[0], error);
        return NULL;
    }
    return g_steal_pointer(&file);
}

Status command_export(char **arguments)
{
    g_auto(GStrv) operands = cli_parse(arguments, NULL, 3);
    g_autoptr(GameFile) file = open_for_part(operands);
    if (!file)
        return STATUS_FAILED;
    const char *out = operands[2];
    g_autoptr(GError) error = NULL;
    const PartFormat *format = part_format_find(operands[1], out, &error);
    if (!format)
        return cli_fail(out, error);
    g_autoptr(GBytes) bytes = format->export(game_file_game(file), &error);
    return bytes ? cli_write(out, bytes) : cli_fail(operands[0], error);
}

Status command_import(char **arguments)
{
    g_auto(GStrv) operands = cli_parse(arguments, NULL, 4);
    g_autoptr(GameFile) file = open_for_part(operands);
    g_autoptr(GBytes) bytes = file ? cli_read(operands[2]) : NULL;
    if (!bytes)
        return STATUS_FAILED;
    g_autofree Game *game = g_memdup2(game_file_game(file), sizeof *game);
    g_autoptr(GError) error = NULL;
    if (!part_import(game, operands[1], operands[2], bytes, &error) ||
        !game_file_accepts(file, game, &error))
        return cli_fail(operands[2], error);
    return cli_save(file, game, operands[3]);
}

/* Names with commas between, or 0 after an error. */
static GameParts find_parts(const char *list)
{
    g_auto(GStrv) names = g_strsplit(*list ? list : " ", ",", -1);
    GameParts parts = 0;
    for (char **name = names; *name; name++) {
        GameParts part = find_part(g_strstrip(*name));
        if (!part)
            return 0;
        parts |= part;
    }
    return parts;
}

Status command_take(char **arguments)
{
    g_auto(GStrv) operands = cli_parse(arguments, NULL, 4);
    GameParts parts = operands ? find_parts(operands[1]) : 0;
    g_autoptr(GameFile) file = parts ? cli_open(operands[0]) : NULL;
    g_autoptr(GameFile) other = file ? cli_open(operands[2]) : NULL;
    if (!other)
        return STATUS_FAILED;
    g_autofree Game *game = g_memdup2(game_file_game(file), sizeof *game);
    g_autoptr(GError) error = NULL;
    if (!game_file_check_unlocked(file, parts & ~PART_WORDING, &error))
        return cli_fail(operands[0], error);
    /* The game keeps its own name and words. */
    if (!game_file_give_parts(other, parts & ~PART_WORDING, game, &error) ||
        !game_file_accepts(file, game, &error))
        return cli_fail(operands[2], error);
    return cli_save(file, game, operands[3]);
}
