#include "game/prose.h"

#include "game/abilities.h"
#include <gio/gio.h>
#include <glib/gi18n.h>

#define PADDING "   "

int prose_width(EngineKind engine)
{
    return engine_abilities(engine)->story_columns;
}

/* Some people put a space before these, which is no place to break a line. */
static bool begins_with_stop(const char *text)
{
    return strspn(text, "!?;:,.") > 0;
}

static char *unwrap(const char *story, size_t width)
{
    GString *letters = g_string_new(NULL);
    size_t above = 0; /* the length of the line before */
    for (size_t start = 0; start < strlen(story); start += STORY_COLUMNS) {
        g_autofree char *line = g_strchomp(g_strndup(story + start, STORY_COLUMNS));
        const size_t first_word = strcspn(line, " ");
        const bool wrapped =
            above && first_word && !begins_with_stop(line) && above + 1 + first_word > width;
        g_autofree char *text = charset_decode(line);
        g_string_append_printf(letters, "%s%s", start == 0 ? "" : wrapped ? " " : "\n", text);
        above = strlen(line);
    }
    return g_string_free(letters, FALSE);
}

char *prose_from_story(const Game *game, int rescue)
{
    return unwrap(game->levels.rescues[rescue].story, prose_width(game->engine));
}

/* Where the screen's line that begins at `start` ends: at a newline, at the last space that lets
 * it fit, or else when it is full. */
static const char *find_line_end(const char *start, int width)
{
    const char *at = start, *last_space = NULL;
    for (int column = 0; *at && *at != '\n'; column++, at = g_utf8_next_char(at)) {
        if (*at == ' ' && !begins_with_stop(at + 1))
            last_space = at;
        if (column == width)
            return last_space ? last_space : at;
    }
    return at;
}

/* Returns the count of lines. */
static int wrap(const Game *game, const char *prose, GString *lines)
{
    g_autofree char *trimmed = g_strchomp(game_spell(game, prose));
    int count = 0;
    for (const char *at = trimmed; *at; count++) {
        const char *end = find_line_end(at, prose_width(game->engine));
        if (count)
            g_string_append_c(lines, '\n');
        g_string_append_len(lines, at, end - at);
        at = end + (*end == ' ' ? strspn(end, " ") : 0);
        at += *at == '\n';
    }
    return count;
}

int prose_count_lines(const Game *game, const char *prose)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    return wrap(game, prose, lines);
}

gboolean prose_to_story(Game *game, int rescue, const char *prose, GError **error)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    const int count = wrap(game, prose, lines);
    if (count <= STORY_MAX_LINES)
        return rescue_set_story(&game->levels.rescues[rescue], lines->str, error);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NO_SPACE,
                _("the story takes %d lines of the screen, and the most is %d"), count,
                STORY_MAX_LINES);
    return FALSE;
}

static bool fits_width(const char *story, int width)
{
    for (int i = 0; story[i]; i++)
        if (i % STORY_COLUMNS >= width && story[i] != ' ')
            return false;
    return true;
}

/* A narrower screen may take more lines than there are, and then the line breaks give way: first
 * the blank lines, and then all. */
static gboolean rewrap(Game *game, int rescue, int old_width, GError **error)
{
    g_autofree char *unwrapped = unwrap(game->levels.rescues[rescue].story, old_width);
    g_autoptr(GString) prose = g_string_new(unwrapped);
    if (prose_to_story(game, rescue, prose->str, NULL))
        return TRUE;
    while (g_string_replace(prose, "\n\n", "\n", 0))
        continue;
    if (prose_to_story(game, rescue, prose->str, NULL))
        return TRUE;
    return prose_to_story(game, rescue, g_strdelimit(prose->str, "\n", ' '), error);
}

gboolean prose_rewrap_stories(Game *game, EngineKind from, GError **error)
{
    for (int rescue = 0; rescue < RESCUE_MAX_COUNT; rescue++) {
        const char *story = game->levels.rescues[rescue].story;
        const int old_width =
            fits_width(story, prose_width(from)) ? prose_width(from) : STORY_COLUMNS;
        if (old_width != prose_width(game->engine) && !rewrap(game, rescue, old_width, error)) {
            g_prefix_error(error, _("rescue %d: "), rescue + 1);
            return FALSE;
        }
    }
    return TRUE;
}

/* Whether it has more spaces before one of the screen's line ends than prose ever has. */
static bool is_padded(const char *line)
{
    for (glong end = STORY_COLUMNS; end < g_utf8_strlen(line, -1); end += STORY_COLUMNS)
        if (g_str_has_prefix(g_utf8_offset_to_pointer(line, end - strlen(PADDING)), PADDING))
            return true;
    return false;
}

bool prose_is_laid_out(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", 0);
    for (char **line = lines; *line; line++)
        if (g_utf8_strlen(*line, -1) > STORY_COLUMNS && !is_padded(*line))
            return false;
    return true;
}

gboolean prose_import_story(Game *game, int rescue, const char *text, GError **error)
{
    g_autofree char *nearest = game_spell(game, text);
    Rescue *stored = &game->levels.rescues[rescue], as_written = *stored;
    if (!rescue_set_story(&as_written, nearest, NULL))
        return prose_to_story(game, rescue, nearest, error);
    if (g_str_equal(as_written.story, stored->story))
        return TRUE;
    if (!prose_is_laid_out(nearest))
        return prose_to_story(game, rescue, nearest, error);
    *stored = as_written;
    return fits_width(stored->story, prose_width(game->engine)) ||
           rewrap(game, rescue, STORY_COLUMNS, error);
}
