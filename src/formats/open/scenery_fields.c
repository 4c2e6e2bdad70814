#include "formats/open/scenery_fields.h"

#include "formats/open/stored.h"
#include "formats/open/tiles.h"

G_STATIC_ASSERT(G_SIZEOF_MEMBER(ViewColours, attributes) == VIEW_ATTRIBUTE_COUNT);

static ViewColours view_colours_of(const Scenery *scenery)
{
    ViewColours colours = {colours_get(&scenery->colours, ROLE_BORDER),
                           ground_picture_is_dark(&scenery->ground) ? UINT8_MAX : 0};
    colours_attributes(&scenery->colours, colours.attributes);
    return colours;
}

static bool colours_differ(const Scenery *a, const Scenery *b)
{
    const ViewColours first = view_colours_of(a), second = view_colours_of(b);
    return memcmp(&first, &second, sizeof first) != 0;
}

static bool pictures_differ(const Scenery *a, const Scenery *b)
{
    return !ground_picture_equal(&a->ground, &b->ground) ||
           memcmp(a->blocks, b->blocks, sizeof a->blocks) != 0;
}

/* What a rescue changes, the game's fields must change back for the next. */
static bool needs_field(const Game *game, int rescue,
                        bool (*differ)(const Scenery *, const Scenery *))
{
    const Scenery usual = scenery_of(game, SCENERY_OF_GAME);
    for (int number = 0; number < game->levels.rescue_count; number++) {
        if (rescue != SCENERY_OF_GAME && rescue != number)
            continue;
        const Scenery own = scenery_of(game, number);
        if (differ(&own, &usual))
            return true;
    }
    return false;
}

static void add_fields_for_code(GByteArray *fields, const Game *game, int rescue)
{
    const Scenery scenery = scenery_of(game, rescue);
    if (needs_field(game, rescue, colours_differ) ||
        (rescue == SCENERY_OF_GAME && colours_differ(&scenery, &(Scenery){0}))) {
        const ViewColours colours = view_colours_of(&scenery);
        add_field(fields, FIELD_VIEW_COLOURS, &colours, sizeof colours);
    }
    if (needs_field(game, rescue, pictures_differ)) {
        const Tiles tiles = tiles_compile(scenery.blocks, &scenery.ground);
        add_field(fields, FIELD_TILES, &tiles, sizeof tiles);
    }
}

static void add_colours(GByteArray *fields, const Colours *colours, OwnSetting which)
{
    if (which & OWN_COLOURS) {
        begin_field(fields, FIELD_COLOURS, ROLE_BORDER);
        for (ColourRole role = 0; role < ROLE_BORDER; role++)
            little_endian_append(fields, 1, colours_get(colours, role));
    }
    if (which & OWN_BRIGHT)
        add_byte(fields, FIELD_BRIGHT, colours->is_bright);
    if (which & OWN_BORDER)
        add_byte(fields, FIELD_BORDER, colours_get(colours, ROLE_BORDER));
}

void scenery_fields_write(GByteArray *fields, const Game *game, int rescue)
{
    add_fields_for_code(fields, game, rescue);
    if (rescue == SCENERY_OF_GAME) {
        if (!colours_equal(&game->levels.colours, &(Colours){0}))
            add_colours(fields, &game->levels.colours, OWN_ALL_COLOURS);
        return;
    }
    const Rescue *own = &game->levels.rescues[rescue];
    add_colours(fields, &own->colours, own->own);
    if (own->own & OWN_GROUND)
        add_field(fields, FIELD_GROUND, &own->ground, sizeof own->ground);
    if (own->own & OWN_BLOCKS)
        add_field(fields, FIELD_BLOCKS, own->blocks, sizeof own->blocks);
}

static bool read_roles(Field field, ColourRole first, size_t count, Colours *colours)
{
    if (field.size != count)
        return false;
    for (size_t i = 0; i < count; i++) {
        if (field.value[i] >= ZX_COLOUR_COUNT)
            return false;
        colours_set(colours, first + i, field.value[i]);
    }
    return true;
}

/* Which setting it was, or 0. */
static OwnSetting read_colours(Field field, Colours *colours)
{
    if (field.key == FIELD_COLOURS && read_roles(field, ROLE_INK, ROLE_BORDER, colours))
        return OWN_COLOURS;
    if (field.key == FIELD_BORDER && read_roles(field, ROLE_BORDER, 1, colours))
        return OWN_BORDER;
    if (field.key != FIELD_BRIGHT || field.size != 1 || *field.value > 1)
        return 0;
    colours->is_bright = *field.value;
    return OWN_BRIGHT;
}

static bool read_rescue_field(Field field, Rescue *rescue)
{
    if (field.key == FIELD_GROUND && field.size == sizeof rescue->ground) {
        rescue_set_ground(rescue, (const GroundPicture *)field.value);
        return true;
    }
    if (field.key == FIELD_BLOCKS && field.size == sizeof rescue->blocks) {
        stored_blocks(rescue->blocks, field.value);
        rescue->own |= OWN_BLOCKS;
        return true;
    }
    Colours colours = {0};
    const OwnSetting which = read_colours(field, &colours);
    rescue_set_colours(rescue, which, &colours);
    return which;
}

bool scenery_fields_read(Field field, Levels *levels, int rescue)
{
    if (field.key == FIELD_VIEW_COLOURS || field.key == FIELD_TILES)
        return true;
    return rescue == SCENERY_OF_GAME ? read_colours(field, &levels->colours)
                                     : read_rescue_field(field, &levels->rescues[rescue]);
}
