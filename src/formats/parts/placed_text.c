#include "formats/parts/placed_text.h"

#include "formats/parts/values.h"
#include "formats/text_file.h"
#include <glib/gi18n.h>

#define GAME_CHASERS "game"

enum { GOAL_COUNT = 4 };

static const char *const facing_names[FACING_COUNT] = {"y+", "x+", "y-", "x-"};

typedef const char *NameOf(int index);

static const char *name_of_goal(int index)
{
    return goal_name(1 << index);
}

static const char *name_of_chaser(int index)
{
    return chaser_kind_name(index);
}

static const char *name_of_thing(int index)
{
    return thing_kind_name(index);
}

static gboolean parse_name(const char *name, NameOf *name_of, int count, int *index, GError **error)
{
    const char *names[THING_KIND_COUNT + 1] = {0};
    for (int i = 0; i < count; i++)
        names[i] = name_of(i);
    return value_parse_name(name, names, index, error);
}

static void begin_item(GString *list, const char *name)
{
    g_string_append_printf(list, "%s%s", list->len ? ";" : "", name);
}

char *goals_format(uint8_t goals)
{
    GString *list = g_string_new(NULL);
    for (int bit = 0; bit < GOAL_COUNT; bit++)
        if (goals >> bit & 1)
            begin_item(list, name_of_goal(bit));
    return g_string_free(list, FALSE);
}

gboolean goals_parse(const char *value, uint8_t *goals, GError **error)
{
    g_autofree char *copy = g_strdup(value);
    *goals = 0;
    for (char *rest = copy, *name; (name = value_next_item(&rest, ";,"));) {
        int bit;
        if (!parse_name(name, name_of_goal, GOAL_COUNT, &bit, error))
            return FALSE;
        *goals |= 1 << bit;
    }
    return TRUE;
}

/* One word alone is a goal, or a slip that is to be refused rather than skipped. */
bool goals_is_like_item(const char *item)
{
    g_autofree char *word = g_strstrip(g_strdup(item));
    return !strchr(word, ' ') || goals_parse(item, &(uint8_t){0}, NULL);
}

bool placed_is_like_item(const char *item)
{
    return g_regex_match_simple("^\\s*$|[0-9]\\s*,\\s*[0-9]|^\\s*[A-Za-z]+\\s*" VALUE_LOOSE_NUMBERS,
                                item, 0, 0);
}

/* An item of either list: a kind, perhaps a number, a place, and perhaps more words. */
typedef struct {
    int kind;
    char *number, *more;
    Cell cell;
} Item;

static void item_clear(Item *item)
{
    g_free(item->number);
    g_free(item->more);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Item, item_clear)

static gboolean parse_item(const char *text, NameOf *name_of, int kind_count, Item *item,
                           GError **error)
{
    g_auto(GStrv) parts = g_regex_split_simple(
        "^([^\\s0-9]+)\\s*(?:([0-9]+)\\s+)?(-?[0-9]+(?:\\s*,\\s*-?[0-9]+)+)\\s*(.*)$", text, 0, 0);
    enum { KIND = 1, NUMBER, PLACE, MORE };
    if (g_strv_length(parts) <= MORE)
        return text_refuse(error, _("write a kind and then a place, as in “%s 10,12,0”"),
                           name_of(0));
    item->number = g_strdup(parts[NUMBER]);
    item->more = g_strdup(parts[MORE]);
    return parse_name(parts[KIND], name_of, kind_count, &item->kind, error) &&
           value_parse_cell(parts[PLACE], &item->cell, HEIGHT_UNLESS_GROUND, error);
}

static gboolean blame_item(const char *text, GError **error)
{
    g_autofree char *excerpt = text_excerpt(text);
    g_prefix_error(error, "%s: ", excerpt);
    return FALSE;
}

static void append_cell(GString *list, Cell cell)
{
    g_autofree char *place = value_format_cells(&cell, 1, HEIGHT_ALWAYS);
    g_string_append_printf(list, " %s", place);
}

char *chasers_format(const Rescue *rescue)
{
    GString *list = g_string_new(rescue->own & OWN_CHASERS ? NULL : GAME_CHASERS);
    for (const Chaser *chaser = rescue->chasers; chaser < rescue->chasers + rescue->chaser_count;
         chaser++) {
        const Chaser usual = chaser_new(chaser->kind, chaser->home);
        begin_item(list, chaser_kind_name(chaser->kind));
        append_cell(list, chaser->home);
        if (chaser->facing != usual.facing)
            g_string_append_printf(list, " facing %s", facing_names[chaser->facing]);
        if (chaser->period != usual.period)
            g_string_append_printf(list, " period %d", chaser->period);
    }
    return g_string_free(list, FALSE);
}

/* Not by value_names_match(), to which a hyphen means nothing. */
static gboolean parse_facing(const char *word, Chaser *chaser, GError **error)
{
    for (Facing facing = 0; facing < FACING_COUNT; facing++) {
        const char *name = facing_names[facing], reversed[] = {name[1], name[0], '\0'};
        if (g_ascii_strcasecmp(word, name) == 0 || g_ascii_strcasecmp(word, reversed) == 0) {
            chaser->facing = facing;
            return TRUE;
        }
    }
    return text_refuse(error, _("it faces x+, x-, y+ or y-"));
}

static gboolean parse_period(const char *word, Chaser *chaser, GError **error)
{
    int period;
    if (!value_parse_number(word, level_number_range(LEVEL_ANT_PERIOD), &period, error))
        return FALSE;
    chaser->period = period;
    return TRUE;
}

static gboolean parse_chaser(const char *text, Chaser *chaser, GError **error)
{
    g_auto(Item) item = {0};
    if (!parse_item(text, name_of_chaser, CHASER_KIND_COUNT, &item, error))
        return FALSE;
    if (*item.number)
        return text_refuse(error, _("this kind has no number"));
    *chaser = chaser_new(item.kind, item.cell);
    for (char *rest = item.more, *name; (name = value_next_item(&rest, " \t="));) {
        const char *word = value_next_item(&rest, " \t=");
        const bool is_facing = value_names_match(name, "facing");
        if (!word || (!is_facing && !value_names_match(name, "period")))
            return text_refuse(error, _("only “facing x+” or “period 3” and their like may follow "
                                        "the place; put “;” before the next one"));
        if (!(is_facing ? parse_facing : parse_period)(word, chaser, error))
            return FALSE;
    }
    return TRUE;
}

gboolean chasers_parse(const char *value, Rescue *rescue, GError **error)
{
    rescue_drop_own_chasers(rescue);
    if (value_names_match(value, GAME_CHASERS))
        return TRUE;
    rescue->own |= OWN_CHASERS;
    if (value_names_match(value, "none"))
        return TRUE;
    g_autofree char *copy = g_strdup(value);
    for (char *rest = copy, *item; (item = value_next_item(&rest, ";"));) {
        if (rescue->chaser_count == CHASER_MAX_COUNT)
            return text_refuse(error, _("a rescue may have at most %d"), CHASER_MAX_COUNT);
        if (!parse_chaser(item, &rescue->chasers[rescue->chaser_count++], error))
            return blame_item(item, error);
    }
    return TRUE;
}

char *things_format(const Rescue *rescue)
{
    GString *list = g_string_new(NULL);
    for (const Thing *thing = rescue->things; thing < rescue->things + rescue->thing_count;
         thing++) {
        begin_item(list, thing_kind_name(thing->kind));
        if (thing->number)
            g_string_append_printf(list, " %d", thing->number);
        append_cell(list, thing->cell);
    }
    return g_string_free(list, FALSE);
}

static gboolean parse_thing(const char *text, Thing *thing, GError **error)
{
    g_auto(Item) item = {0};
    if (!parse_item(text, name_of_thing, THING_KIND_COUNT, &item, error))
        return FALSE;
    if (*item.more)
        return text_refuse(error, _("nothing may follow the place; put “;” before the next one"));
    const int limit = thing_number_limit(item.kind);
    int number = 0;
    if (!limit && *item.number)
        return text_refuse(error, _("this kind has no number"));
    if (limit && !*item.number)
        return text_refuse(error, _("this kind needs a number from 1 to %d before its place"),
                           limit);
    if (limit && !value_parse_number(item.number, (LevelRange){1, limit}, &number, error))
        return FALSE;
    *thing = (Thing){item.kind, number, item.cell};
    return TRUE;
}

gboolean things_parse(const char *value, Rescue *rescue, GError **error)
{
    memset(rescue->things, 0, sizeof rescue->things);
    rescue->thing_count = 0;
    g_autofree char *copy = g_strdup(value);
    for (char *rest = copy, *item; (item = value_next_item(&rest, ";"));) {
        if (rescue->thing_count == THING_MAX_COUNT)
            return text_refuse(error, _("a rescue may have at most %d"), THING_MAX_COUNT);
        if (!parse_thing(item, &rescue->things[rescue->thing_count++], error))
            return blame_item(item, error);
    }
    return TRUE;
}
