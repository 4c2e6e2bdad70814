/* A UTF-8 text file as numbered lines, however its editor ended them.
 *
 *     g_autoptr(TextFile) file = text_file_new(bytes, error);
 *     for (char *line; (line = text_file_next(file));)
 *         if (!read_line(line, error))
 *             return text_file_blame(file, error);
 */
#pragma once

#include <glib.h>

typedef struct TextFile TextFile;

/* Fails, naming the line, on anything but UTF-8. A byte-order mark is skipped, and every kind of
 * space becomes ' '. */
TextFile *text_file_new(GBytes *bytes, GError **error);
void text_file_free(TextFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TextFile, text_file_free)

/* The next line without its LF, CRLF or CR, or NULL after the last. Blank lines and spaces are
 * kept. The caller may change the line, which lasts as long as `file`. */
char *text_file_next(TextFile *file);

/* The number, from 1, of the line that was last returned. */
int text_file_line_number(const TextFile *file);

/* Puts "line N: " before the error, for the line that was last returned. Returns FALSE. */
gboolean text_file_blame(const TextFile *file, GError **error);

/* Cuts the spaces off both ends. Unlike g_strstrip(), it knows the no-break space. */
char *text_trim(char *text);

/* The start of `text`, short and printable enough to quote in a one-line error. */
char *text_excerpt(const char *text);

/* Sets an error that says what is wrong with a file's content. Returns FALSE. */
gboolean text_refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
