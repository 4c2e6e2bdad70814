#include "formats/parts/scenery_text.h"

#include "formats/parts/values.h"
#include "formats/text_file.h"
#include "game/sprite_edit/figure_edit.h"
#include <glib/gi18n.h>

enum { BLOCK_BYTES = 2 * SPRITE_SIDE };

static const char *const colour_names[ZX_COLOUR_COUNT + 1] = {"black", "blue", "red",    "magenta",
                                                              "green", "cyan", "yellow", "white"};

static char *format_papers(const Colours *colours)
{
    const char *names[ROLE_BORDER + 1] = {0};
    for (ColourRole role = 0; role < ROLE_BORDER; role++)
        names[role] = colour_names[colours_get(colours, role)];
    return g_strjoinv(";", (char **)names);
}

static char *format_hex(const uint8_t *bytes, size_t count)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < count; i++)
        g_string_append_printf(text, "%s%02X", i && i % 2 == 0 ? " " : "", bytes[i]);
    return g_string_free(text, FALSE);
}

static char *format_ground(const GroundPicture *ground)
{
    const GroundPresetId id = ground_preset_of(ground);
    return id < GROUND_PRESET_COUNT ? g_strdup(ground_preset(id)->name)
                                    : format_hex((const uint8_t *)ground, sizeof *ground);
}

static char *format_blocks(const Sprite *blocks)
{
    uint8_t bytes[BLOCK_PICTURE_COUNT * BLOCK_BYTES];
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = blocks[i / BLOCK_BYTES].rows[i % BLOCK_BYTES / 2][i % 2].data;
    return format_hex(bytes, sizeof bytes);
}

char *scenery_format(const Game *game, int rescue, OwnSetting which)
{
    if (rescue != SCENERY_OF_GAME && !(game->levels.rescues[rescue].own & which))
        return g_strdup("");
    const Scenery scenery = scenery_as_set(game, rescue);
    switch (which) {
    case OWN_COLOURS: return format_papers(&scenery.colours);
    case OWN_BRIGHT: return g_strdup(scenery.colours.is_bright ? "yes" : "no");
    case OWN_BORDER: return g_strdup(colour_names[colours_get(&scenery.colours, ROLE_BORDER)]);
    case OWN_GROUND: return format_ground(&scenery.ground);
    default: return format_blocks(scenery.blocks);
    }
}

const char *colour_name(ZxColour colour)
{
    return colour_names[colour];
}

gboolean colour_parse(const char *value, ZxColour *colour, GError **error)
{
    int number;
    if (g_ascii_isdigit(*value)
            ? !value_parse_number(value, (LevelRange){0, ZX_COLOUR_COUNT - 1}, &number, error)
            : !value_parse_name(value, colour_names, &number, error))
        return FALSE;
    *colour = number;
    return TRUE;
}

static gboolean parse_colour(const char *value, ColourRole role, Colours *colours, GError **error)
{
    ZxColour colour;
    if (!colour_parse(value, &colour, error))
        return FALSE;
    colours_set(colours, role, colour);
    return TRUE;
}

bool scenery_is_like_colour(const char *item)
{
    g_autofree char *word = g_strstrip(g_strdup(item));
    return !strchr(word, ' ');
}

static gboolean parse_papers(const char *value, Colours *colours, GError **error)
{
    enum { INK_AND_PAPER = 2 };
    g_autoptr(GString) schemes = g_string_new(NULL);
    for (ColourSchemeId id = 0; id < COLOUR_SCHEME_COUNT; id++) {
        const ColourScheme scheme = colour_scheme(id);
        if (value_names_match(value, scheme.name)) {
            memcpy(colours->changes, scheme.colours.changes, ROLE_BORDER);
            return TRUE;
        }
        g_string_append_printf(schemes, "%s%s", id ? ", " : "", scheme.name);
    }
    g_autofree char *copy = g_strdup(value);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (char *rest = copy, *name; (name = value_next_item(&rest, ";, \t"));)
        g_ptr_array_add(names, name);
    if (names->len != ROLE_BORDER && names->len != INK_AND_PAPER)
        return text_refuse(error,
                           _("give eight colours (the ink, the ground, and heights 0 to 5), or the "
                             "ink and one paper, or one of the schemes %s"),
                           schemes->str);
    for (ColourRole role = 0; role < ROLE_BORDER; role++)
        if (!parse_colour(names->pdata[MIN(role, names->len - 1)], role, colours, error))
            return FALSE;
    return TRUE;
}

static gboolean parse_bright(const char *value, Colours *colours, GError **error)
{
    static const char *const answers[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
    for (size_t i = 0; i < G_N_ELEMENTS(answers); i++)
        if (value_names_match(value, answers[i])) {
            colours->is_bright = i % 2;
            return TRUE;
        }
    g_autofree char *excerpt = text_excerpt(value);
    /* Translators: "yes" and "no" stay in English. */
    return text_refuse(error, _("“%s” is not yes or no"), excerpt);
}

static bool parse_hex(const char *value, uint8_t *bytes, size_t count)
{
    for (size_t digit = 0; digit < 2 * count; digit++) {
        value += strspn(value, " \t");
        if (!g_ascii_isxdigit(*value))
            return false;
        bytes[digit / 2] = bytes[digit / 2] << 4 | g_ascii_xdigit_value(*value++);
    }
    return !*value;
}

static gboolean parse_ground(const char *value, Rescue *rescue, GError **error)
{
    GroundPicture ground = {0};
    bool is_known = parse_hex(value, (uint8_t *)&ground, sizeof ground);
    for (GroundPresetId id = 0; id < GROUND_PRESET_COUNT; id++)
        if (value_names_match(value, ground_preset(id)->name)) {
            ground = ground_preset(id)->picture;
            is_known = true;
        }
    if (*value && !is_known)
        /* Translators: the four names stay in English. */
        return text_refuse(error, _("give plain, dotted, paved or night, or %d hexadecimal digits"),
                           (int)(2 * sizeof ground));
    rescue_set_ground(rescue, *value ? &ground : NULL);
    return TRUE;
}

static gboolean parse_blocks(const char *value, Rescue *rescue, GError **error)
{
    uint8_t bytes[BLOCK_PICTURE_COUNT * BLOCK_BYTES] = {0};
    if (*value && !parse_hex(value, bytes, sizeof bytes))
        return text_refuse(error, _("give %d hexadecimal digits"), (int)(2 * sizeof bytes));
    Sprite blocks[BLOCK_PICTURE_COUNT] = {0};
    for (size_t i = 0; i < sizeof bytes; i++)
        blocks[i / BLOCK_BYTES].rows[i % BLOCK_BYTES / 2][i % 2].data = bytes[i];
    for (int i = 0; i < BLOCK_PICTURE_COUNT; i++)
        sprite_hold_to_hexagon(&blocks[i]);
    rescue_set_blocks(rescue, *value ? blocks : NULL);
    return TRUE;
}

static gboolean parse_colours(const char *value, OwnSetting which, Colours *colours, GError **error)
{
    return which == OWN_COLOURS  ? parse_papers(value, colours, error)
           : which == OWN_BRIGHT ? parse_bright(value, colours, error)
                                 : parse_colour(value, ROLE_BORDER, colours, error);
}

gboolean scenery_parse(const char *value, Game *game, int rescue, OwnSetting which, GError **error)
{
    if (rescue == SCENERY_OF_GAME)
        return parse_colours(value, which, &game->levels.colours, error);
    Rescue *own = &game->levels.rescues[rescue];
    if (which == OWN_GROUND || which == OWN_BLOCKS)
        return (which == OWN_GROUND ? parse_ground : parse_blocks)(value, own, error);
    Colours colours = {0};
    if (*value && !parse_colours(value, which, &colours, error))
        return FALSE;
    rescue_set_colours(own, which, *value ? &colours : NULL);
    return TRUE;
}
