#include "playtest/keys.h"

#include "formats/text_file.h"
#include "game/charset.h"
#include <gio/gio.h>
#include <glib/gi18n.h>

static gboolean read_line(const char *typed, GArray *ticks, GError **error)
{
    g_autofree char *nearest = charset_nearest(typed);
    char *line = nearest;
    line[strcspn(line, "#")] = '\0';
    gboolean is_tick = FALSE;
    KeySet keys = 0;
    char *rest = NULL;
    for (char *name; (name = strtok_r(line, " ,+", &rest)); line = NULL) {
        SpectrumKey key;
        is_tick = TRUE;
        if (spectrum_key_from_name(name, &key)) {
            keys |= KEY_BIT(key);
        } else if (!g_str_equal(name, "-")) {
            g_autofree char *excerpt = text_excerpt(name);
            g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                        _("“%s” is not a key; write letters, digits, SYM, CAPS, SPACE or ENTER "
                          "with spaces between, or - for none"),
                        excerpt);
            return FALSE;
        }
    }
    if (is_tick)
        g_array_append_val(ticks, keys);
    return TRUE;
}

GArray *keys_file_read(GBytes *bytes, GError **error)
{
    g_autoptr(TextFile) file = text_file_new(bytes, error);
    if (!file)
        return NULL;
    g_autoptr(GArray) ticks = g_array_new(FALSE, FALSE, sizeof(KeySet));
    for (char *line; (line = text_file_next(file));) {
        if (!read_line(line, ticks, error)) {
            text_file_blame(file, error);
            return NULL;
        }
    }
    if (ticks->len == 0) {
        text_refuse(error, _("the file holds no keys"));
        return NULL;
    }
    return g_steal_pointer(&ticks);
}

GBytes *keys_file_write(const KeySet *ticks, size_t count)
{
    GString *text = g_string_new(NULL);
    for (size_t tick = 0; tick < count; tick++) {
        const size_t start = text->len;
        for (SpectrumKey key = 0; key < KEY_COUNT; key++)
            if (ticks[tick] & KEY_BIT(key))
                g_string_append_printf(text, "%s%s", text->len > start ? " " : "",
                                       spectrum_key_name(key));
        g_string_append(text, ticks[tick] ? "\n" : "-\n");
    }
    return g_string_free_to_bytes(text);
}
