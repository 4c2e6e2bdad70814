#include "formats/parts/layout_ini.h"

#include "formats/parts/scenery_text.h"
#include "formats/parts/values.h"
#include "formats/text_file.h"
#include "game/abilities.h"
#include "game/look/layout.h"
#include <glib/gi18n.h>

#define BEHIND "behind"

typedef enum { AT, INK, SECOND_INK, PAPER, BRIGHT, DIM, SHOWN, HIDDEN, PROPERTY_COUNT } Property;

static const char *const property_names[PROPERTY_COUNT + 1] = {
    "at", "ink", "second-ink", "paper", "bright", "dim", "shown", "hidden"};

static const ItemChoices needs[PROPERTY_COUNT] = {
    ITEM_MOVES,     ITEM_HAS_INK,   ITEM_HAS_SECOND_INK, ITEM_HAS_PAPER,
    ITEM_HAS_PAPER, ITEM_HAS_PAPER, ITEM_HIDES,          ITEM_HIDES};

static void write_item(GString *text, ItemId id, ScreenItem item)
{
    const ItemChoices can = item_kind(id)->choices;
    g_string_append_printf(text, "%s=", item_kind(id)->name);
    if (can & ITEM_MOVES)
        g_string_append_printf(text, "at %d,%d; ", item.row, item.column);
    if (can & ITEM_HAS_INK)
        g_string_append_printf(text, "ink %s; ", colour_name(item.ink));
    if (can & ITEM_HAS_SECOND_INK)
        g_string_append_printf(text, "second-ink %s; ", colour_name(item.second_ink));
    if (can & ITEM_HAS_PAPER)
        g_string_append_printf(text, "paper %s; %s; ",
                               item.paper == PAPER_BEHIND ? BEHIND : colour_name(item.paper),
                               property_names[item.is_bright ? BRIGHT : DIM]);
    if (can & ITEM_HIDES)
        g_string_append_printf(text, "%s; ", property_names[item.is_shown ? SHOWN : HIDDEN]);
    g_string_append_c(g_string_truncate(text, text->len - strlen("; ")), '\n');
}

GBytes *layout_ini_export(const Game *game, GError **error)
{
    if (!game_abilities(game)->has_look) {
        text_refuse(error, _("only a game on the open engine has a layout"));
        return NULL;
    }
    GString *text = g_string_new("# Places are row,column, from 0.\n");
    for (ItemId id = 0; id < ITEM_COUNT; id++) {
        if (id == look_first_item(item_screen(id)))
            g_string_append_printf(text, "\n[%s]\n", look_screen_name(item_screen(id)));
        write_item(text, id, layout_get(&game->look.layout, id));
    }
    return g_string_free_to_bytes(text);
}

static gboolean read_place(char *value, ScreenItem *item, GError **error)
{
    const char *first = value_next_item(&value, ", \t"), *second = value_next_item(&value, ", \t");
    int row, column;
    if (!second || value_next_item(&value, ", \t"))
        return text_refuse(error, _("a place is a row and a column, such as “at 17,2”"));
    if (!value_parse_number(first, (LevelRange){0, LAYOUT_ROWS - 1}, &row, error) ||
        !value_parse_number(second, (LevelRange){0, LAYOUT_COLUMNS - 1}, &column, error))
        return FALSE;
    item->row = row;
    item->column = column;
    return TRUE;
}

static gboolean read_colour(const char *value, uint8_t *into, GError **error)
{
    ZxColour colour;
    if (!colour_parse(value, &colour, error))
        return FALSE;
    *into = colour;
    return TRUE;
}

static gboolean read_property(char *text, ItemId id, ScreenItem *item, GError **error)
{
    int property;
    if (!value_parse_name(value_next_item(&text, " \t"), property_names, &property, error))
        return FALSE;
    char none[] = "", *value = text ? text_trim(text) : none;
    if (!(item_kind(id)->choices & needs[property]))
        return text_refuse(error, _("“%s” does not apply to “%s”"), property_names[property],
                           item_kind(id)->name);
    if (property >= BRIGHT && *value)
        return text_refuse(error, _("“%s” takes no value"), property_names[property]);
    switch (property) {
    case AT: return read_place(value, item, error);
    case INK: return read_colour(value, &item->ink, error);
    case SECOND_INK: return read_colour(value, &item->second_ink, error);
    case PAPER:
        item->paper = PAPER_BEHIND;
        return value_names_match(value, BEHIND) || read_colour(value, &item->paper, error);
    case BRIGHT:
    case DIM: item->is_bright = property == BRIGHT; return TRUE;
    default: item->is_shown = property == SHOWN; return TRUE;
    }
}

typedef struct {
    Layout layout;
    int screen;            /* -1 before the first heading */
    int lines[ITEM_COUNT]; /* where each was set, or 0 */
} Reader;

static gboolean read_heading(Reader *reader, char *line, GError **error)
{
    const char *names[LOOK_SCREEN_COUNT + 1] = {0};
    for (LookScreen screen = 0; screen < LOOK_SCREEN_COUNT; screen++)
        names[screen] = look_screen_name(screen);
    line[strcspn(line, "]")] = '\0';
    return value_parse_name(text_trim(line + 1), names, &reader->screen, error);
}

static gboolean read_item(Reader *reader, char *line, int number, GError **error)
{
    char *properties = strchr(line, '=');
    if (!properties || reader->screen < 0)
        return text_refuse(error, _("expected a screen such as [panel], and then name=value"));
    *properties++ = '\0';
    const ItemId first = look_first_item(reader->screen);
    const char *names[ITEM_COUNT + 1] = {0};
    for (ItemId id = first; id < look_first_item(reader->screen + 1); id++)
        names[id - first] = item_kind(id)->name;
    int index;
    if (!value_parse_name(text_trim(line), names, &index, error))
        return FALSE;
    const ItemId id = first + index;
    ScreenItem item = item_kind(id)->standard;
    for (char *property; (property = value_next_item(&properties, ";"));)
        if (!read_property(property, id, &item, error))
            return FALSE;
    const ScreenItem earlier = layout_get(&reader->layout, id);
    if (reader->lines[id] && memcmp(&item, &earlier, sizeof item) != 0)
        return text_refuse(error, _("“%s” has another value on line %d"), item_kind(id)->name,
                           reader->lines[id]);
    layout_put(&reader->layout, id, item);
    reader->lines[id] = number;
    return TRUE;
}

/* Only at the end, since where the title's items may go depends on its view. */
static gboolean check_places(const Reader *reader, GError **error)
{
    for (ItemId id = 0; id < ITEM_COUNT; id++) {
        const char *fault = layout_fault(&reader->layout, id);
        if (fault)
            return text_refuse(error, _("line %d: “%s”: %s"),
                               reader->lines[reader->lines[id] ? id : ITEM_TITLE_VIEW],
                               item_kind(id)->name, fault);
    }
    return TRUE;
}

gboolean layout_ini_import(Game *game, GBytes *bytes, GError **error)
{
    g_autoptr(TextFile) file = text_file_new(bytes, error);
    if (!file)
        return FALSE;
    Reader reader = {game->look.layout, -1};
    for (char *line; (line = text_file_next(file));) {
        line[strcspn(line, "#")] = '\0';
        line = text_trim(line);
        if (*line && *line != ';' &&
            !(*line == '[' ? read_heading(&reader, line, error)
                           : read_item(&reader, line, text_file_line_number(file), error)))
            return text_file_blame(file, error);
    }
    if (reader.screen < 0)
        return text_refuse(error, _("the file holds no settings"));
    if (!check_places(&reader, error))
        return FALSE;
    game->look.layout = reader.layout;
    return TRUE;
}
