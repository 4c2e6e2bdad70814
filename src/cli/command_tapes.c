/* The commands that write a whole game: new and convert. */
#include "cli/commands.h"

#include "cli/option_values.h"
#include "formats/game_file/output.h"
#include "formats/parts/templates.h"
#include "game/abilities.h"
#include <glib/gi18n.h>

static Status write_template(Template which, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) out = g_file_new_for_path(path);
    if (!cli_is_forced() && !output_check_no_game(out, &error))
        return cli_fail_printf(path, _("%s; --force replaces it"), error->message);
    g_autofree Game *game = g_new(Game, 1);
    template_load(which, game);
    g_autoptr(GameFile) file = game_file_new_open(game, &error);
    return file ? cli_save(file, game_file_game(file), path) : cli_fail(path, error);
}

static char *template_names(void)
{
    const char *names[TEMPLATE_COUNT + 1] = {0};
    for (Template which = 0; which < TEMPLATE_COUNT; which++)
        names[which] = template_name(which);
    return g_strjoinv("|", (char **)names);
}

Status command_new(char **arguments)
{
    g_autofree char *name = NULL, *names = template_names();
    const GOptionEntry options[] = {
        {"template", 0, 0, G_OPTION_ARG_STRING, &name,
         N_("The game to start from; the arena is Zombies"), names},
        {0},
    };
    g_auto(GStrv) operands = cli_parse(arguments, options, 1);
    int which = TEMPLATE_STARTER;
    return operands && option_word("--template", name, names, &which)
               ? write_template(which, operands[0])
               : STATUS_FAILED;
}

Status command_convert(char **arguments)
{
    g_autofree char *engine = NULL;
    const GOptionEntry options[] = {
        {"engine", 0, 0, G_OPTION_ARG_STRING, &engine, N_("Move the whole game to the open engine"),
         "open"},
        {0},
    };
    g_auto(GStrv) operands = cli_parse(arguments, options, 2);
    if (!operands)
        return STATUS_FAILED;
    if (engine && g_ascii_strcasecmp(engine, "open") != 0)
        return cli_fail_printf("--engine", _("a game can move only to “open”, not to “%s”"),
                               engine);
    g_autoptr(GameFile) file = cli_open(operands[0]);
    if (!file)
        return STATUS_FAILED;
    const Game *game = game_file_game(file);
    if (!engine || !game_abilities(game)->can_move_to_open)
        return cli_save(file, game, operands[1]);
    g_autoptr(GError) error = NULL;
    g_autoptr(GameFile) moved = game_file_move_to_open(file, game, &error);
    return moved ? cli_save(moved, game_file_game(moved), operands[1])
                 : cli_fail(operands[0], error);
}
