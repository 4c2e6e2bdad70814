#include "web/web_page.h"

#include "config.h"
#include "formats/file_name.h"
#include "formats/game_file/page_file.h"
#include "game/charset.h"
#include "src/web/web_resources.h"
#include "web/inputs.h"

bool web_page_is_named(const char *file_name)
{
    return file_name_ends_in(file_name, ".html") || file_name_ends_in(file_name, ".htm");
}

/* As JSON, from the browser's names for the keys' places. Buttons have names of their own. */
static char *list_keys(void)
{
    static const struct {
        const char *code;
        int input;
    } others[] = {
        {"Enter", KEY_ENTER},
        {"NumpadEnter", KEY_ENTER},
        {"Comma", KEY_SYM},
        {"ShiftRight", KEY_SYM},
        {"Space", KEY_SPACE},
        {"ArrowUp", INPUT(UP)},
        {"ArrowDown", INPUT(DOWN)},
        {"ArrowLeft", INPUT(LEFT)},
        {"ArrowRight", INPUT(RIGHT)},
        {"Jump", INPUT(JUMP)},
        {"Throw", INPUT(THROW)},
        {"ViewLeft", INPUT(VIEW_LEFT)},
        {"ViewRight", INPUT(VIEW_RIGHT)},
        {"GamePause", INPUT(PAUSE)},
        {"AnyKey", KEY_CAPS},
        {"LeftSide", INPUT_LEFT_SIDE},
        {"RightSide", INPUT_RIGHT_SIDE},
    };
    GString *list = g_string_new("[");
    for (SpectrumKey key = 0; key < KEY_COUNT; key++) {
        const char *name = spectrum_key_name(key);
        if (!name[1])
            g_string_append_printf(list, "[\"%s%s\",%d],", g_ascii_isdigit(*name) ? "Digit" : "Key",
                                   name, key);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        g_string_append_printf(list, "[\"%s\",%d],", others[i].code, others[i].input);
    list->str[list->len - 1] = ']';
    return g_string_free(list, FALSE);
}

static void add_text(GHashTable *blanks, const char *name, char *text)
{
    g_hash_table_insert(blanks, (gpointer)name, g_markup_escape_text(text, -1));
    g_free(text);
}

static gboolean fill_blank(const GMatchInfo *match, GString *page, gpointer blanks)
{
    g_autofree char *name = g_match_info_fetch(match, 1);
    g_string_append(page, g_hash_table_lookup(blanks, name));
    return FALSE;
}

/* The page's words are the game's own, and so are in its maker's language. */
GBytes *web_page_make(const GameFile *file, const Game *game, GError **error)
{
    char *element = page_file_element(file, game, error);
    if (!element)
        return NULL;
    const Wording *words = &game->wording;
    g_autoptr(GHashTable) blanks = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    g_autofree char *credit =
        *words->text[WORDING_AUTHOR]
            ? g_strjoin(" ", words->text[WORDING_BY], words->text[WORDING_AUTHOR], NULL)
            : g_strdup("");
    g_hash_table_insert(blanks, (gpointer) "game", element);
    for (WordingKey key = 0; key < WORDING_COUNT; key++)
        add_text(blanks, wording_key_name(key), charset_decode(words->text[key]));
    add_text(blanks, "credit", charset_decode(credit));
    add_text(blanks, "keys", list_keys());
    add_text(blanks, "tunes", g_strdup_printf("%d", music_count(&game->music)));
    add_text(blanks, "screens", g_strdup_printf("%d", game->screen.present));
    add_text(blanks, "rescues", g_strdup_printf("%d", game->levels.rescue_count));

    g_autoptr(GBytes) template =
        g_resource_lookup_data(web_get_resource(), APP_RESOURCES "/template.html", 0, NULL);
    g_autoptr(GRegex) blank = g_regex_new("\\{\\{([a-z-]+)\\}\\}", G_REGEX_RAW, 0, NULL);
    char *page = g_regex_replace_eval(blank, g_bytes_get_data(template, NULL), -1, 0, 0, fill_blank,
                                      blanks, error);
    return page ? g_bytes_new_take(page, strlen(page)) : NULL;
}
