#include "formats/text_file.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum { EXCERPT_LENGTH = 40 };

struct TextFile {
    char *text;
    char *rest; /* NULL after the last line */
    int line_number;
};

/* Word processors and web pages put no-break spaces where their users typed plain ones. */
static void make_spaces_plain(char *text)
{
    char *to = text;
    for (const char *at = text, *next; *at; at = next) {
        next = g_utf8_next_char(at);
        if (g_unichar_type(g_utf8_get_char(at)) == G_UNICODE_SPACE_SEPARATOR)
            *to++ = ' ';
        else
            while (at < next)
                *to++ = *at++;
    }
    *to = '\0';
}

static char *cut_line(TextFile *file)
{
    char *line = file->rest, *end = line + strcspn(line, "\r\n");
    file->rest = *end ? end + (g_str_has_prefix(end, "\r\n") ? 2 : 1) : NULL;
    *end = '\0';
    file->line_number++;
    return line;
}

TextFile *text_file_new(GBytes *bytes, GError **error)
{
    const size_t size = g_bytes_get_size(bytes);
    const char *data = size ? g_bytes_get_data(bytes, NULL) : "", *valid_end;
    const gboolean valid = g_utf8_validate_len(data, size, &valid_end);

    g_autoptr(TextFile) file = g_new0(TextFile, 1);
    file->rest = file->text = g_strndup(data, valid_end - data);
    make_spaces_plain(file->text);
    if (g_str_has_prefix(file->text, BYTE_ORDER_MARK))
        file->rest += strlen(BYTE_ORDER_MARK);
    if (valid)
        return g_steal_pointer(&file);

    while (file->rest)
        cut_line(file);
    text_refuse(error, _("this is not UTF-8 text; save the file as plain text in UTF-8"));
    text_file_blame(file, error);
    return NULL;
}

void text_file_free(TextFile *file)
{
    g_free(file->text);
    g_free(file);
}

char *text_file_next(TextFile *file)
{
    return file->rest && *file->rest ? cut_line(file) : NULL;
}

int text_file_line_number(const TextFile *file)
{
    return file->line_number;
}

gboolean text_file_blame(const TextFile *file, GError **error)
{
    g_prefix_error(error, _("line %d: "), file->line_number);
    return FALSE;
}

char *text_trim(char *text)
{
    while (g_unichar_isspace(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    char *end = text + strlen(text);
    while (end > text && g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    *end = '\0';
    return text;
}

char *text_excerpt(const char *text)
{
    GString *excerpt = g_string_new(NULL);
    for (int count = 0; *text && count < EXCERPT_LENGTH; count++, text = g_utf8_next_char(text)) {
        const gunichar letter = g_utf8_get_char(text);
        g_string_append_unichar(excerpt, g_unichar_isprint(letter) ? letter : U'�');
    }
    if (*text)
        g_string_append(excerpt, "…");
    return g_string_free(excerpt, FALSE);
}

gboolean text_refuse(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error,
                      g_error_new_valist(G_IO_ERROR, G_IO_ERROR_INVALID_DATA, format, arguments));
    va_end(arguments);
    return FALSE;
}
