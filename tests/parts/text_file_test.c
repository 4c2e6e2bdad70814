#include "formats/text_file.h"
#include "playtest/keys.h"
#include "support/test.h"

/* The lines joined by "|", or the error. */
static char *read_lines(const char *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(TextFile) file = text_file_new(bytes, &error);
    if (!file)
        return g_strdup(error->message);
    GString *joined = g_string_new(NULL);
    for (const char *line; (line = text_file_next(file));)
        g_string_append_printf(joined, "%d:%s|", text_file_line_number(file), line);
    return g_string_free(joined, FALSE);
}

#define ASSERT_LINES(data, expected)                                                               \
    do {                                                                                           \
        g_autofree char *lines = read_lines(data, sizeof(data) - 1);                               \
        g_assert_cmpstr(lines, ==, expected);                                                      \
    } while (0)

TEST(text_file, every_line_ending_gives_the_same_lines)
{
    ASSERT_LINES("£1\n\n two \n", "1:£1|2:|3: two |");
    ASSERT_LINES("\xEF\xBB\xBF£1\r\n\r\n two \r\n", "1:£1|2:|3: two |");
    ASSERT_LINES("£1\r\r two ", "1:£1|2:|3: two |");
    ASSERT_LINES("", "");
}

#define NOT_UTF8 "this is not UTF-8 text; save the file as plain text in UTF-8"

TEST(text_file, other_encodings_are_refused_with_their_line)
{
    ASSERT_LINES("one\r\ntwo\r\n\xA3 3", "line 3: " NOT_UTF8);
    ASSERT_LINES("\xFF\xFEo\0n\0", "line 1: " NOT_UTF8);
    ASSERT_LINES("one\nt\0wo", "line 2: " NOT_UTF8);
}

TEST(text_file, an_excerpt_is_short_and_printable)
{
    g_autofree char *excerpt = text_excerpt("£\t34567890123456789012345678901234567890123");
    g_assert_cmpstr(excerpt, ==, "£�34567890123456789012345678901234567890…");
}

TEST(text_file, keys_may_be_pasted_from_a_page_but_not_missing)
{
    const char *text = "V\u00A0C\n–\nv+c # jump\n";
    const KeySet jump = KEY_BIT(KEY_V) | KEY_BIT(KEY_C), expected[] = {jump, 0, jump};
    g_autoptr(GBytes) pasted = g_bytes_new(text, strlen(text)), empty = g_bytes_new("# V\n", 4);
    g_autoptr(GArray) ticks = keys_file_read(pasted, NULL);
    g_assert_cmpmem(ticks->data, ticks->len * sizeof(KeySet), expected, sizeof expected);
    g_autoptr(GError) error = NULL;
    g_assert_null(keys_file_read(empty, &error));
    g_assert_cmpstr(error->message, ==, "the file holds no keys");
}
