#include "formats/parts/values.h"

#include "formats/text_file.h"
#include "game/abilities.h"
#include "game/prose.h"
#include <gio/gio.h>
#include <glib/gi18n.h>

#define NAME_SEPARATORS " \t-_"
#define TURNS "turns"

enum { TELLING_LETTERS = 2 };

static const struct {
    Tweak tweak;
    const char *name;
} tweak_names[] = {
    {TWEAK_TURN_KEYS, "turn-keys"}, {TWEAK_ROOF_JUMP, "roof-jump"}, {TWEAK_PARALYSE, "paralyse"}};

bool value_names_match(const char *a, const char *b)
{
    for (;; a++, b++) {
        a += strspn(a, NAME_SEPARATORS);
        b += strspn(b, NAME_SEPARATORS);
        if (!*a || g_ascii_tolower(*a) != g_ascii_tolower(*b))
            return *a == *b;
    }
}

char *value_next_item(char **list, const char *separators)
{
    for (char *item; (item = strsep(list, separators));)
        if (*g_strstrip(item))
            return item;
    return NULL;
}

gboolean value_parse_number(const char *value, LevelRange range, int *number, GError **error)
{
    gint64 parsed;
    g_autofree char *digits = g_strstrip(charset_nearest(value));
    if (g_regex_match_simple("^[+]?[1-9][0-9]{0,2}[, '][0-9]{3}$", digits, 0, 0)) {
        char *separator = strpbrk(digits, ", '");
        memmove(separator, separator + 1, strlen(separator));
    }
    if (!g_ascii_string_to_signed(digits, 10, range.lowest, range.highest, &parsed, NULL)) {
        g_autofree char *excerpt = text_excerpt(value);
        return text_refuse(error, _("“%s” is not a whole number from %d to %d"), excerpt,
                           range.lowest, range.highest);
    }
    *number = parsed;
    return TRUE;
}

char *value_format_level_number(LevelNumber which, int number)
{
    return which == LEVEL_PACE && number == PACE_TURNS ? g_strdup(TURNS)
                                                       : g_strdup_printf("%d", number);
}

gboolean value_parse_level_number(const char *value, const Game *game, LevelNumber which,
                                  int *number, GError **error)
{
    const LevelRange range = game_number_range(game, which);
    if (which != LEVEL_PACE)
        return value_parse_number(value, range, number, error);
    *number = PACE_TURNS;
    if (value_names_match(value, TURNS) || value_parse_number(value, range, number, NULL))
        return TRUE;
    g_autofree char *excerpt = text_excerpt(value);
    return text_refuse(error, _("“%s” is not a whole number from %d to %d, nor “turns”"), excerpt,
                       range.lowest, range.highest);
}

char *value_format_own_number(const Levels *levels, int rescue, LevelNumber which)
{
    return levels->rescues[rescue].own & level_number_own(which)
               ? value_format_level_number(which, levels_number_in(levels, rescue, which))
               : g_strdup("");
}

gboolean value_parse_own_number(const char *value, Game *game, int rescue, LevelNumber which,
                                GError **error)
{
    int number = NUMBER_OF_GAME;
    if (value[strspn(value, " \t")] &&
        !value_parse_level_number(value, game, which, &number, error))
        return FALSE;
    rescue_set_number(&game->levels.rescues[rescue], which, number);
    return TRUE;
}

gboolean value_parse_name(const char *value, const char *const *names, int *index, GError **error)
{
    for (*index = 0; names[*index]; ++*index)
        if (value_names_match(value, names[*index]))
            return TRUE;
    g_autofree char *excerpt = text_excerpt(value);
    g_autofree char *list = g_strjoinv(", ", (char **)names);
    return text_refuse(error, _("“%s” is not one of %s"), excerpt, list);
}

char *value_format_cells(const Cell *cells, int count, HeightSpelling height)
{
    GString *text = g_string_new(NULL);
    for (const Cell *cell = cells; cell < cells + count; cell++) {
        g_string_append_printf(text, "%s%d,%d", cell == cells ? "" : ";", cell->x, cell->y);
        if (cell->z || height == HEIGHT_ALWAYS)
            g_string_append_printf(text, ",%d", cell->z);
    }
    return g_string_free(text, FALSE);
}

gboolean value_parse_cell(const char *value, Cell *cell, HeightSpelling height, GError **error)
{
    static const LevelRange ranges[] = {{0, UINT8_MAX}, {0, UINT8_MAX}, {0, CITY_HEIGHT}};
    int numbers[G_N_ELEMENTS(ranges)] = {0};
    g_auto(GStrv) fields = g_strsplit(value, ",", G_N_ELEMENTS(ranges) + 1);
    const guint count = g_strv_length(fields);
    if (count > G_N_ELEMENTS(ranges) || count < (height == HEIGHT_ALWAYS ? 3 : 2)) {
        g_autofree char *excerpt = text_excerpt(value);
        return text_refuse(error, _("“%s” is not a place; write x,y,height"), excerpt);
    }
    for (guint i = 0; i < count; i++)
        if (!value_parse_number(g_strstrip(fields[i]), ranges[i], &numbers[i], error))
            return FALSE;
    *cell = (Cell){numbers[0], numbers[1], numbers[2]};
    return TRUE;
}

gboolean value_parse_cells(const char *value, Cell *cells, int room, int *count,
                           HeightSpelling height, GError **error)
{
    g_autofree char *copy = g_strdup(value);
    *count = 0;
    for (char *rest = copy, *item; (item = value_next_item(&rest, ";")); ++*count)
        if (*count < room && !value_parse_cell(item, &cells[*count], height, error))
            return FALSE;
    return (*count >= 1 && *count <= room) ||
           text_refuse(error,
                       ngettext("this takes %d place, not %d",
                                "this takes 1 to %d places with “;” between them, not %d", room),
                       room, *count);
}

char *value_format_tweaks(uint8_t tweaks)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(tweak_names); i++)
        if (tweaks & tweak_names[i].tweak)
            g_string_append_printf(text, "%s%s", text->len ? ";" : "", tweak_names[i].name);
    return g_string_free(text, FALSE);
}

static Tweak find_tweak(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(tweak_names); i++)
        if (value_names_match(name, tweak_names[i].name))
            return tweak_names[i].tweak;
    return 0;
}

gboolean value_parse_tweaks(const char *value, uint8_t *tweaks, GError **error)
{
    g_autofree char *copy = g_strdup(value);
    *tweaks = 0;
    for (char *rest = copy, *name; (name = value_next_item(&rest, ";,"));) {
        const Tweak tweak = find_tweak(name);
        if (!tweak) {
            g_autofree char *excerpt = text_excerpt(name);
            return text_refuse(
                error, _("there is no tweak “%s”; use turn-keys, roof-jump or paralyse"), excerpt);
        }
        *tweaks |= tweak;
    }
    return TRUE;
}

/* A word that begins as a tweak does is a slip, to be refused rather than skipped. */
bool value_is_like_tweak(const char *item)
{
    g_autofree char *word = g_strstrip(g_strdup(item));
    for (size_t i = 0; i < G_N_ELEMENTS(tweak_names) && !strchr(word, ' '); i++)
        if (g_ascii_strncasecmp(word, tweak_names[i].name, TELLING_LETTERS) == 0)
            return true;
    return value_parse_tweaks(item, &(uint8_t){0}, NULL);
}

/* Numbers alone are a place that lacks its commas, to be refused rather than skipped. */
bool value_is_like_cell(const char *item)
{
    return g_regex_match_simple("^\\s*($|[0-9]+\\s*,|" VALUE_LOOSE_NUMBERS ")", item, 0, 0);
}

char *value_find_comment(char *list, bool (*is_item)(const char *item))
{
    for (char *mark = list; (mark = strchr(mark, ';')); mark++) {
        g_autofree char *item = g_strndup(mark + 1, strcspn(mark + 1, ";"));
        if ((mark == list || g_ascii_isspace(mark[-1])) && !is_item(item))
            return mark;
    }
    return NULL;
}

char *value_format_text(const char *letters)
{
    g_autofree char *plain = charset_decode(letters);
    GString *text = g_string_new(NULL);
    for (const char *at = plain; *at; at++) {
        if (*at == '\\')
            g_string_append(text, "\\\\");
        else if (*at == ' ' && (at == plain || !at[1]))
            g_string_append(text, "\\s");
        else
            g_string_append_c(text, *at);
    }
    return g_string_free(text, FALSE);
}

char *value_format_story(const char *letters)
{
    g_autofree char *plain = charset_decode(letters);
    if (prose_is_laid_out(plain))
        return value_format_text(letters);
    /* Its lines are too full for padding to show where they end, so it would be read as prose. */
    GString *text = g_string_new(NULL);
    for (size_t start = 0; start < strlen(letters); start += STORY_COLUMNS) {
        g_autofree char *line = g_strndup(letters + start, STORY_COLUMNS);
        const bool is_last = start + STORY_COLUMNS >= strlen(letters);
        g_autofree char *spelled = value_format_text(is_last ? line : g_strchomp(line));
        g_string_append_printf(text, "%s%s", spelled, is_last ? "" : "\\n");
    }
    return g_string_free(text, FALSE);
}

char *value_parse_text(const char *value, GError **error)
{
    static const char escapes[] = "stn\\", meanings[] = " \t\n\\";
    g_autoptr(GString) text = g_string_new(NULL);
    for (const char *at = value; *at; at++) {
        if (*at != '\\') {
            g_string_append_c(text, *at);
            continue;
        }
        const char *escape = *++at ? strchr(escapes, *at) : NULL;
        if (!escape) {
            text_refuse(error, _("“\\” must start \\s (a space), \\n (a new line) or \\\\"));
            return NULL;
        }
        g_string_append_c(text, meanings[escape - escapes]);
    }
    return g_string_free(g_steal_pointer(&text), FALSE);
}
