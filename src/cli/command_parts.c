/* The commands that move parts of a game: export, import and take. */
#include "cli/commands.h"

#include "cli/import_fitting.h"
#include "cli/option_values.h"
#include "formats/music/tune_file.h"
#include "formats/parts/parts.h"
#include "formats/pictures/sprite_files.h"
#include "game/misplaced.h"
#include "game/tune_choices.h"
#include <glib/gi18n.h>

/* The part called `name`, or 0 after saying what the parts are. */
static GameParts find_part(const char *name)
{
    if (cli_names_all_parts(name))
        return PART_ALL;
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

#define NUMBER_OPTION(text)                                                                        \
    {                                                                                              \
        "number", 0, 0, G_OPTION_ARG_STRING, text,                                                 \
            N_("Which city or tune, from 1. Importing one past the last adds it"), "N"             \
    }

static Status refuse_number(void)
{
    return cli_fail_printf("--number", _("it is only for the parts “city” and “music”"));
}

static bool names_music(const char *part_name)
{
    return g_ascii_strcasecmp(part_name, "music") == 0;
}

/* Gives the index of the city or tune that --number names, which may be the `more`th past the last.
 */
static gboolean parse_number(const char *text, const char *part_name, const Game *game, int more,
                             int *index)
{
    const int highest = names_music(part_name)
                            ? CLAMP(music_count(&game->music) + more, 1, TUNE_MAX_COUNT)
                            : MIN(game_city_count(game) + more, CITY_MAX_COUNT);
    if (text && g_ascii_strcasecmp(part_name, "city") != 0 && !names_music(part_name)) {
        refuse_number();
        return FALSE;
    }
    return option_index("--number", text, highest, index);
}

Status command_export(char **arguments)
{
    g_autofree char *number = NULL;
    const GOptionEntry options[] = {NUMBER_OPTION(&number), {0}};
    g_auto(GStrv) operands = cli_parse(arguments, options, 3);
    if (operands && cli_names_all_parts(operands[1]))
        return number ? refuse_number() : cli_export_folder(operands);
    g_autoptr(GameFile) file = open_for_part(operands);
    int index;
    if (!file || !parse_number(number, operands[1], game_file_game(file), 0, &index))
        return STATUS_FAILED;
    const char *out = operands[2];
    g_autoptr(GError) error = NULL;
    const PartFormat *format = part_format_find(operands[1], out, &error);
    if (!format)
        return cli_fail(out, error);
    g_autofree Game *game = g_memdup2(game_file_game(file), sizeof *game);
    if (format->part == PART_CITY)
        part_swap_cities(game, 0, index);
    g_autoptr(GBytes) bytes = format->part == PART_MUSIC ? tune_export(game, index, &error)
                                                         : format->export(game, &error);
    return bytes ? cli_write(out, bytes) : cli_fail(operands[0], error);
}

/* Gives -1 when there is no such option. */
static gboolean parse_frame(const char *text, const char *part_name, int *frame)
{
    guint64 number;
    *frame = -1;
    if (!text)
        return TRUE;
    if (g_ascii_strcasecmp(part_name, "sprites") != 0)
        cli_fail_printf("--frame", _("it is only for the part “sprites”"));
    else if (!g_ascii_string_to_unsigned(text, 10, 0, OPEN_SPRITE_COUNT - 1, &number, NULL))
        cli_fail_printf("--frame", _("“%s” is not a frame from 0 to %d"), text,
                        OPEN_SPRITE_COUNT - 1);
    else
        *frame = (int)number;
    return *frame >= 0;
}

Status cli_save_imported(const GameFile *file, const Game *game, char **operands)
{
    const Status status = cli_save(file, game, operands[3]);
    g_autofree char *misplaced = misplaced_describe_change(game_file_game(file), game);
    if (status == STATUS_DONE && misplaced)
        cli_note(operands[2], misplaced);
    return status;
}

static Status import_tune(GameFile *file, Game *game, int tune, GBytes *bytes, char **operands)
{
    g_autoptr(GError) error = NULL;
    if (!tune_import(game, tune, bytes, &error) || !game_file_accepts(file, game, &error))
        return cli_fail(operands[2], error);
    const Status status = cli_save(file, game, operands[3]);
    g_autofree char *note =
        g_strdup_printf(_("nothing plays tune %d yet; give its number to music, title-music or "
                          "ending-music in the levels file"),
                        tune + 1);
    if (status == STATUS_DONE && !levels_play_tune(&game->levels, tune + 1))
        cli_note(operands[2], note);
    return status;
}

Status command_import(char **arguments)
{
    g_autofree char *frame_text = NULL, *number = NULL;
    const GOptionEntry own_options[] = {
        NUMBER_OPTION(&number),
        {"frame", 0, 0, G_OPTION_ARG_STRING, &frame_text,
         N_("Put a strip or grid of sprites from this frame on, counting from 0"), "N"},
        {0},
    };
    g_auto(Fitting) fitting = {0};
    g_autofree GOptionEntry *options = fitting_options(&fitting, own_options);
    g_auto(GStrv) operands = cli_parse(arguments, options, 4);
    int frame;
    if (!operands || !parse_frame(frame_text, operands[1], &frame))
        return STATUS_FAILED;
    if ((frame >= 0 || cli_names_all_parts(operands[1])) && !fitting_check_unused(&fitting))
        return STATUS_FAILED;
    if (cli_names_all_parts(operands[1]))
        return number ? refuse_number() : cli_import_folder(operands);
    g_autoptr(GameFile) file = open_for_part(operands);
    g_autoptr(GBytes) bytes = file ? cli_read(operands[2]) : NULL;
    if (!bytes)
        return STATUS_FAILED;
    g_autofree Game *game = g_memdup2(game_file_game(file), sizeof *game);
    int index;
    if (!parse_number(number, operands[1], game, 1, &index))
        return STATUS_FAILED;
    if (names_music(operands[1]))
        return fitting_check_unused(&fitting) ? import_tune(file, game, index, bytes, operands)
                                              : STATUS_FAILED;
    game->last_city = MAX(game->last_city, index);
    part_swap_cities(game, 0, index);
    if (frame < 0 && fitting_import(&fitting, game, operands[1], operands[2], bytes) != STATUS_DONE)
        return STATUS_FAILED;
    part_swap_cities(game, 0, index);
    g_autoptr(GError) error = NULL;
    if ((frame >= 0 && !sprites_import_png_from(game, bytes, frame, &error)) ||
        !game_file_accepts(file, game, &error))
        return cli_fail(operands[2], error);
    const Status status = cli_save_imported(file, game, operands);
    if (status == STATUS_DONE && fitting.note)
        cli_note(operands[2], fitting.note);
    return status;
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
    return cli_save_imported(file, game, operands);
}
