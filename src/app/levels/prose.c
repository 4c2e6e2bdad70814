#include "app/levels/prose.h"

#include "game/charset.h"
#include <gio/gio.h>
#include <glib/gi18n.h>

enum { STORY_MAX_LINES = STORY_MAX_LENGTH / STORY_COLUMNS };

/* The original starts a story two columns in, on a card with a border at both sides. */
int prose_width(EngineKind engine)
{
    return engine == ENGINE_OPEN ? STORY_COLUMNS : STORY_COLUMNS - 4;
}

char *prose_from_story(const Game *game, int rescue)
{
    const char *story = game->levels.rescues[rescue].story;
    const size_t width = prose_width(game->engine);
    GString *letters = g_string_new(NULL);
    size_t above = 0; /* the length of the line before */
    for (size_t start = 0; start < strlen(story); start += STORY_COLUMNS) {
        g_autofree char *line = g_strchomp(g_strndup(story + start, STORY_COLUMNS));
        const size_t first_word = strcspn(line, " ");
        const bool wrapped = above && first_word && above + 1 + first_word > width;
        g_autofree char *text = charset_decode(line);
        g_string_append_printf(letters, "%s%s", start == 0 ? "" : wrapped ? " " : "\n", text);
        above = strlen(line);
    }
    return g_string_free(letters, FALSE);
}

/* Where the screen's line that begins at `start` ends: at a newline, at the last space that lets
 * it fit, or else when it is full. */
static const char *find_line_end(const char *start, int width)
{
    const char *at = start, *last_space = NULL;
    for (int column = 0; *at && *at != '\n'; column++, at = g_utf8_next_char(at)) {
        if (*at == ' ')
            last_space = at;
        if (column == width)
            return last_space ? last_space : at;
    }
    return at;
}

gboolean prose_to_story(Game *game, int rescue, const char *prose, GError **error)
{
    g_autofree char *trimmed = g_strchomp(g_strdup(prose));
    g_autoptr(GString) lines = g_string_new(NULL);
    int count = 0;
    for (const char *at = trimmed; *at; count++) {
        const char *end = find_line_end(at, prose_width(game->engine));
        if (count)
            g_string_append_c(lines, '\n');
        g_string_append_len(lines, at, end - at);
        at = end + (*end == ' ' ? strspn(end, " ") : 0);
        at += *at == '\n';
    }
    if (count <= STORY_MAX_LINES)
        return rescue_set_story(&game->levels.rescues[rescue], lines->str, error);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NO_SPACE,
                _("the story takes %d lines of the screen, and the most is %d"), count,
                STORY_MAX_LINES);
    return FALSE;
}
