#include "cli/cli.h"

#include "cli/commands.h"
#include "formats/disk.h"
#include "formats/game_file/output.h"
#include "formats/game_file_machine.h"
#include "web/web_page.h"
#include <glib/gi18n.h>
#include <locale.h>

static gboolean force;
static GFile *source; /* the first operand */
static gboolean is_source_converted;

GStrv cli_parse(char **arguments, const GOptionEntry *options, int operand_count)
{
    const Command *command = command_find(arguments[0]);
    g_auto(GStrv) operands = NULL;
    const char *force_summary =
        command->force_summary ? command->force_summary : N_("Read past a bad checksum");
    const GOptionEntry common[] = {
        {"force", 0, 0, G_OPTION_ARG_NONE, &force, force_summary, NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands, NULL, NULL},
        {0},
    };
    g_autofree char *usage = g_strjoin(" ", command->name, command->operands, NULL);
    g_autoptr(GOptionContext) context = g_option_context_new(usage);
    g_option_context_set_summary(context, _(command->summary));
    if (options)
        g_option_context_add_main_entries(context, options, textdomain(NULL));
    g_option_context_add_main_entries(context, common, textdomain(NULL));

    g_auto(GStrv) copy = g_strdupv(arguments);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse_strv(context, &copy, &error)) {
        cli_fail(command->name, error);
        return NULL;
    }
    if (!operands || (int)g_strv_length(operands) != operand_count) {
        cli_fail_printf(command->name, _("expected %s; --help says more"), command->operands);
        return NULL;
    }
    /* JSON is for scripts, so its sentences are the same in every language. */
    if (g_strv_contains((const char *const *)arguments, "--json"))
        setlocale(LC_MESSAGES, "C");
    source = g_file_new_for_path(operands[0]);
    return g_steal_pointer(&operands);
}

gboolean cli_is_forced(void)
{
    return force;
}

OpenMode cli_open_mode(void)
{
    return force ? OPEN_FORCE : OPEN_STRICT;
}

void cli_note(const char *subject, const char *text)
{
    g_autofree char *line = g_strdup_printf("%s: %s: %s", g_get_prgname(), subject, text);
    /* Not g_printerr(), which would spell a name with question marks in the C locale. */
    fprintf(stderr, "%s\n", g_strdelimit(line, "\r\n", ' '));
}

Status cli_fail_printf(const char *subject, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *cause = g_strdup_vprintf(format, values);
    va_end(values);
    cli_note(subject, cause);
    return STATUS_FAILED;
}

Status cli_fail(const char *subject, const GError *error)
{
    if (g_error_matches(error, GAME_FILE_ERROR, GAME_FILE_ERROR_CHECKSUM))
        return cli_fail_printf(subject, _("%s; --force reads it anyway"), error->message);
    return cli_fail_printf(subject, "%s", error->message);
}

void cli_print_json(JsonObject *object)
{
    g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), object);
    g_autofree char *text = json_to_string(root, TRUE);
    puts(text);
}

GBytes *cli_read(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) file = g_file_new_for_path(path);
    GBytes *bytes = disk_read(file, NULL, NULL, &error);
    if (!bytes)
        cli_fail(path, error);
    return bytes;
}

Status cli_write(const char *path, GBytes *bytes)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return output_write(file, bytes, source, &error) ? STATUS_DONE : cli_fail(path, error);
}

Status cli_remove(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return output_remove(file, source, &error) ? STATUS_DONE : cli_fail(path, error);
}

GameFile *cli_open(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) location = g_file_new_for_path(path);
    GameFile *file = game_file_load(location, cli_open_mode(), NULL, NULL, &error);
    if (!file)
        cli_fail(path, error);
    else if (g_file_equal(location, source))
        is_source_converted = !game_file_is_tape(file);
    return file;
}

static Status save_page(const GameFile *file, const Game *game, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) page = web_page_make(file, game, &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED))
        return cli_fail_printf(path, _("%s; convert --engine open moves it there"), error->message);
    return page ? cli_write(path, page) : cli_fail(path, error);
}

Status cli_save(const GameFile *file, const Game *game, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) out = g_file_new_for_path(path);
    if (web_page_is_named(path))
        return save_page(file, game, path);
    TapeFormat format;
    if (!tape_format_from_name(path, &format, &error) ||
        !output_check_not_source(out, format, is_source_converted ? source : NULL, &error))
        return cli_fail(path, error);
    g_autoptr(GBytes) bytes = game_file_build_tape(file, game, format, &error);
    if (!bytes || !disk_write(out, bytes, BACKUP_FIRST_COPY, NULL, NULL, &error))
        return cli_fail(path, error);
    if (game_file_machine(file, game) > game_file_machine(file, game_file_game(file)))
        cli_note(
            path,
            music_count(&game->music) > 0
                ? _("a 48K Spectrum has no sound chip for the music, so the tape now needs a 128K")
                : _("the game has outgrown a 48K Spectrum, so its tape now needs a 128K"));
    return STATUS_DONE;
}
