#include "cli/option_values.h"

#include "cli/cli.h"

#include <glib/gi18n.h>

enum { MAX_COORDINATE = 1 << 22 };

bool option_word(const char *option, const char *text, const char *words, int *index)
{
    if (!text)
        return true;
    g_auto(GStrv) choices = g_strsplit(words, "|", -1);
    for (*index = 0; choices[*index]; ++*index)
        if (g_ascii_strcasecmp(text, choices[*index]) == 0)
            return true;
    cli_fail_printf(option, _("“%s” is not one of %s"), text, words);
    return false;
}

static bool parse_number(const char *text, int least, int most, int *number)
{
    gint64 parsed;
    if (!g_ascii_string_to_signed(text, 10, least, most, &parsed, NULL))
        return false;
    *number = parsed;
    return true;
}

bool option_number(const char *option, const char *text, int least, int most, int *number)
{
    if (!text || parse_number(text, least, most, number))
        return true;
    cli_fail_printf(option, _("“%s” is not a whole number from %d to %d"), text, least, most);
    return false;
}

bool option_list(const char *option, const char *text, const char *form, int fewest, int most,
                 int *const numbers[])
{
    if (!text)
        return true;
    g_auto(GStrv) words = g_strsplit(text, ",", -1);
    const int count = g_strv_length(words);
    bool good = count >= fewest && count <= most;
    for (int i = 0; good && i < count; i++)
        good = parse_number(g_strstrip(words[i]), -MAX_COORDINATE, MAX_COORDINATE, numbers[i]);
    if (!good)
        cli_fail_printf(option, _("“%s” is not %s"), text, form);
    return good;
}

bool option_index(const char *option, const char *text, int count, int *index)
{
    int number = 1;
    const bool is_good = option_number(option, text, 1, count, &number);
    *index = number - 1;
    return is_good;
}
