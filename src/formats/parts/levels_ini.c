#include "formats/parts/levels_ini.h"

#include "formats/parts/setting.h"
#include "formats/parts/values.h"
#include "formats/text_file.h"
#include "game/abilities.h"
#include "game/marker.h"
#include "game/rescues.h"
#include <glib/gi18n.h>

enum { MAX_FILE_SIZE = 1 << 20 };

static int nearest_number(LevelNumber which, int number)
{
    const LevelRange range = level_number_range(which);
    const bool is_turns = which == LEVEL_PACE && number == PACE_TURNS;
    return is_turns ? number : CLAMP(number, range.lowest, range.highest);
}

/* A POKE or an edited program can put a value out of range. The file has the nearest one that any
 * game can take. */
static Game *game_in_range(const Game *game)
{
    Game *nearest = g_memdup2(game, sizeof *game);
    Levels *levels = &nearest->levels;
    if (levels->rescue_count == 0) /* not poked, but yet to be filled in */
        return nearest;
    for (LevelNumber which = 0; which < LEVEL_NUMBER_COUNT; which++) {
        levels_set_number(levels, which, nearest_number(which, levels_number(levels, which)));
        for (int rescue = 0; rescue < RESCUE_MAX_COUNT; rescue++)
            if (levels->rescues[rescue].own & level_number_own(which))
                rescue_set_number(&levels->rescues[rescue], which,
                                  nearest_number(which, levels_number_in(levels, rescue, which)));
    }
    for (Marker marker = 0; marker < MARKER_COUNT; marker++) {
        const Cell cell = marker_cell(levels, marker);
        if (cell.z > CITY_HEIGHT)
            marker_set_cell(levels, marker, (Cell){cell.x, cell.y, CITY_HEIGHT});
    }
    return nearest;
}

GBytes *levels_ini_export(const Game *game, GError **error)
{
    g_autofree Game *nearest = game_in_range(game);
    g_autoptr(GArray) settings = setting_list();
    GString *text = g_string_new(NULL);
    const char *section = "";
    for (guint i = 0; i < settings->len; i++) {
        const Setting *setting = &g_array_index(settings, Setting, i);
        if (!setting_applies(setting, game) || setting_goes_without_saying(setting, game))
            continue;
        if (!g_str_equal(section, setting->section))
            g_string_append_printf(text, "%s[%s]\n", text->len ? "\n" : "", setting->section);
        section = setting->section;
        if (setting->comment)
            g_string_append_printf(text, "# %s\n", setting->comment);
        g_autofree char *value = setting_format(setting, nearest);
        g_string_append_printf(text, "%s=%s\n", setting->key, value);
    }
    return g_string_free_to_bytes(text);
}

typedef struct {
    Game *game;
    const Game *before, *exported; /* the game as it was, and as its own file would tell it */
    TextFile *file;
    GArray *settings;
    int *lines;          /* for each setting, the line that gave it, or 0 */
    const char *section; /* as the settings spell it; NULL before the first */
    bool has_settings;
    bool has_spots[RESCUE_MAX_COUNT]; /* from the game or the file */
    bool gave_spots[RESCUE_MAX_COUNT], gave_story[RESCUE_MAX_COUNT];
} Reader;

static gboolean read_section(Reader *reader, char *line, GError **error)
{
    line[strcspn(line, "#;")] = '\0';
    if (!g_str_has_suffix(text_trim(line), "]"))
        return text_refuse(error, _("a section’s name must end with “]”"));
    line[strlen(line) - 1] = '\0';
    for (guint i = 0; i < reader->settings->len; i++) {
        reader->section = g_array_index(reader->settings, Setting, i).section;
        if (value_names_match(line + 1, reader->section))
            return TRUE;
    }
    g_autofree char *excerpt = text_excerpt(line + 1);
    return text_refuse(error,
                       _("there is no section [%s]; there are [game], [text], [ant 1] to [ant %d] "
                         "and [rescue 1] to [rescue %d]"),
                       excerpt, ANT_COUNT, game_abilities(reader->game)->rescue_limit);
}

/* So a value that is out of range stays, when its own file comes back. */
static bool changes_nothing(const Reader *reader, const Setting *setting, const char *value)
{
    g_autofree char *current = setting_format(setting, reader->game);
    g_autofree char *before = setting_format(setting, reader->before);
    g_autofree char *exported = setting_format(setting, reader->exported);
    return g_str_equal(value, current) ||
           (g_str_equal(value, exported) && g_str_equal(current, before));
}

static gboolean read_value(Reader *reader, guint index, char *value, GError **error)
{
    const Setting *setting = &g_array_index(reader->settings, Setting, index);
    setting_cut_comment(setting, value);
    value = text_trim(value);
    reader->has_settings = true;
    if (setting->kind == SETTING_SPOTS)
        reader->has_spots[setting->rescue] = *value;
    reader->gave_spots[setting->rescue] |= setting->kind == SETTING_SPOTS;
    reader->gave_story[setting->rescue] |= setting->kind == SETTING_STORY;
    const int earlier_line = reader->lines[index];
    reader->lines[index] = text_file_line_number(reader->file);

    if (changes_nothing(reader, setting, value))
        return TRUE;
    if (setting->rescue >= game_abilities(reader->game)->rescue_limit)
        return text_refuse(error, _("only a game on the open engine has more than %d rescues"),
                           game_abilities(reader->game)->rescue_limit);
    if (!setting_applies(setting, reader->game))
        return text_refuse(error,
                           _("only a game on the open engine has “%s”; remove the line, or move "
                             "the game to that engine"),
                           setting->key);
    g_autofree char *earlier = setting_format(setting, reader->game);
    if (!setting_parse(setting, value, reader->game, error)) {
        g_prefix_error(error, "%s: ", setting->key);
        return FALSE;
    }
    g_autofree char *now = setting_format(setting, reader->game);
    return !earlier_line || g_str_equal(now, earlier) ||
           text_refuse(error, _("“%s” has another value on line %d"), setting->key, earlier_line);
}

static gboolean read_key(Reader *reader, char *line, GError **error)
{
    char *value = line;
    char *key = text_trim(strsep(&value, "="));
    g_autofree char *excerpt = text_excerpt(key);
    if (!value)
        return text_refuse(error, _("“%s” is not name=value, a [section] or a # comment"), excerpt);
    if (!reader->section)
        return text_refuse(error, _("“%s” needs a section, such as [game], above it"), excerpt);
    for (guint i = 0; i < reader->settings->len; i++) {
        const Setting *setting = &g_array_index(reader->settings, Setting, i);
        if (g_str_equal(setting->section, reader->section) && value_names_match(key, setting->key))
            return read_value(reader, i, value, error);
    }
    return text_refuse(error, _("[%s] has no setting “%s”"), reader->section, excerpt);
}

static gboolean read_line(Reader *reader, char *line, GError **error)
{
    if (!*line || *line == '#' || *line == ';')
        return TRUE;
    return *line == '[' ? read_section(reader, line, error) : read_key(reader, line, error);
}

/* As an export's sections do. */
static bool tells_whole_rescue(const Reader *reader, int rescue)
{
    return reader->gave_spots[rescue] && reader->gave_story[rescue];
}

/* An export leaves out what is as the original plays, and the rescues after its last. */
static void reset_what_is_left_out(const Reader *reader)
{
    int whole_count = 0;
    while (whole_count < RESCUE_MAX_COUNT && tells_whole_rescue(reader, whole_count))
        whole_count++;
    bool is_mentioned[RESCUE_MAX_COUNT] = {0};
    for (guint i = 0; i < reader->settings->len; i++) {
        const Setting *setting = &g_array_index(reader->settings, Setting, i);
        if (reader->lines[i])
            is_mentioned[setting->rescue] = true;
        else if (setting->kind >= SETTING_GOALS && tells_whole_rescue(reader, setting->rescue))
            setting_reset(setting, reader->game);
    }
    Levels *levels = &reader->game->levels;
    for (int rescue = MAX(whole_count, levels->rescue_count);
         whole_count >= CLASSIC_RESCUE_COUNT && rescue < RESCUE_MAX_COUNT; rescue++)
        if (!is_mentioned[rescue])
            levels->rescues[rescue] = (Rescue){0};
}

static void settle_spots(const Reader *reader)
{
    Levels *levels = &reader->game->levels;
    for (int rescue = 0; rescue < RESCUE_MAX_COUNT; rescue++)
        if (!rescue_has_friend(&levels->rescues[rescue]))
            rescue_set_spots(&levels->rescues[rescue], &(Cell){0}, 1);
        else if (!reader->has_spots[rescue] && levels_has_rescue(levels, rescue))
            rescues_place_first_spot(reader->game, rescue);
}

gboolean levels_ini_import(Game *game, GBytes *bytes, GError **error)
{
    if (g_bytes_get_size(bytes) > MAX_FILE_SIZE)
        return text_refuse(error, _("a levels file may be at most 1 MiB"));
    g_autoptr(TextFile) file = text_file_new(bytes, error);
    if (!file)
        return FALSE;
    g_autoptr(GArray) settings = setting_list();
    g_autofree int *lines = g_new0(int, settings->len);
    Game changed = *game;
    g_autofree Game *exported = game_in_range(game);
    Reader reader = {&changed, game, exported, file, settings, lines};
    for (int rescue = 0; rescue < RESCUE_MAX_COUNT; rescue++)
        reader.has_spots[rescue] = levels_has_rescue(&game->levels, rescue) &&
                                   rescue_has_friend(&game->levels.rescues[rescue]);
    for (char *line; (line = text_file_next(file));)
        if (!read_line(&reader, text_trim(line), error))
            return text_file_blame(file, error);
    if (!reader.has_settings)
        return text_refuse(error, _("the file holds no settings"));
    reset_what_is_left_out(&reader);
    settle_spots(&reader);
    *game = changed;
    return TRUE;
}
