#include "game/scenery.h"

#include <glib/gi18n.h>

static OwnSetting setting_of_role(ColourRole role)
{
    return role == ROLE_BORDER ? OWN_BORDER : OWN_COLOURS;
}

static void copy_colours(Colours *to, const Colours *from, OwnSetting which)
{
    for (ColourRole role = 0; role < COLOUR_ROLE_COUNT; role++)
        if (which & setting_of_role(role))
            to->changes[role] = from->changes[role];
    if (which & OWN_BRIGHT)
        to->is_bright = from->is_bright;
}

const Sprite *scenery_blocks(const Game *game, int rescue)
{
    return rescue != SCENERY_OF_GAME && game->levels.rescues[rescue].own & OWN_BLOCKS
               ? game->levels.rescues[rescue].blocks
               : game->blocks;
}

Scenery scenery_as_set(const Game *game, int rescue)
{
    const Rescue *own = &game->levels.rescues[MAX(rescue, 0)];
    const OwnSetting has = rescue == SCENERY_OF_GAME ? 0 : own->own;
    Scenery scenery = {game->levels.colours, has & OWN_GROUND ? own->ground : game->ground};
    copy_colours(&scenery.colours, &own->colours, has);
    memcpy(scenery.blocks, scenery_blocks(game, rescue), sizeof scenery.blocks);
    return scenery;
}

Scenery scenery_of(const Game *game, int rescue)
{
    Scenery scenery = scenery_as_set(game, rescue);
    if (colours_have_inked_ground(&scenery.colours) && !ground_picture_is_dark(&scenery.ground))
        ground_picture_invert(&scenery.ground);
    return scenery;
}

bool game_has_dark_ground(const Game *game)
{
    for (int rescue = 0; rescue < game->levels.rescue_count; rescue++) {
        const Scenery scenery = scenery_of(game, rescue);
        if (ground_picture_is_dark(&scenery.ground))
            return true;
    }
    return false;
}

static void set_own(Rescue *rescue, OwnSetting setting, bool is_own)
{
    rescue->own = is_own ? rescue->own | setting : rescue->own & ~setting;
}

void rescue_set_colours(Rescue *rescue, OwnSetting which, const Colours *colours)
{
    set_own(rescue, which, colours != NULL);
    copy_colours(&rescue->colours, colours ? colours : &(Colours){0}, which);
}

void rescue_set_ground(Rescue *rescue, const GroundPicture *ground)
{
    set_own(rescue, OWN_GROUND, ground != NULL);
    rescue->ground = ground ? *ground : (GroundPicture){0};
}

void rescue_set_blocks(Rescue *rescue, const Sprite *blocks)
{
    set_own(rescue, OWN_BLOCKS, blocks != NULL);
    for (int i = 0; i < BLOCK_PICTURE_COUNT; i++)
        rescue->blocks[i] = blocks ? blocks[i] : (Sprite){0};
}

void rescue_drop_scenery(Rescue *rescue)
{
    rescue_set_colours(rescue, OWN_ALL_COLOURS, NULL);
    rescue_set_ground(rescue, NULL);
    rescue_set_blocks(rescue, NULL);
}

static void set_colours(Game *game, int rescue, OwnSetting which, const Colours *colours)
{
    if (rescue == SCENERY_OF_GAME)
        copy_colours(&game->levels.colours, colours, which);
    else
        rescue_set_colours(&game->levels.rescues[rescue], which, colours);
}

void scenery_set_colour(Game *game, int rescue, ColourRole role, ZxColour colour)
{
    Colours colours = scenery_as_set(game, rescue).colours;
    colours_set(&colours, role, colour);
    set_colours(game, rescue, setting_of_role(role), &colours);
}

void scenery_set_bright(Game *game, int rescue, bool is_bright)
{
    set_colours(game, rescue, OWN_BRIGHT, &(Colours){.is_bright = is_bright});
}

void scenery_set_ground(Game *game, int rescue, const GroundPicture *ground)
{
    if (rescue == SCENERY_OF_GAME)
        game->ground = *ground;
    else
        rescue_set_ground(&game->levels.rescues[rescue], ground);
}

ColourScheme colour_scheme(ColourSchemeId id)
{
    static const struct {
        const char *name, *label;
        const char *digits; /* a ZxColour for each ColourRole */
        bool is_bright;
        GroundPresetId ground;
    } schemes[COLOUR_SCHEME_COUNT] = {
        [SCHEME_CLASSIC] = {"classic", N_("Classic"), "077777770", false, GROUND_PLAIN},
        [SCHEME_MEADOW] = {"meadow", N_("Meadow"), "046677550", false, GROUND_PLAIN},
        [SCHEME_DESERT] = {"desert", N_("Desert"), "066773320", true, GROUND_DOTTED},
        [SCHEME_HARBOUR] = {"harbour", N_("Harbour"), "056677440", false, GROUND_DOTTED},
        [SCHEME_ICE] = {"ice", N_("Ice"), "175577551", true, GROUND_PLAIN},
        [SCHEME_TOWN] = {"town", N_("Town"), "076655440", false, GROUND_PAVED},
        [SCHEME_NIGHT] = {"night", N_("Night"), "005467320", true, GROUND_DOTTED},
        [SCHEME_GRAVEYARD] = {"graveyard", N_("Graveyard"), "007744330", false, GROUND_DOTTED},
        [SCHEME_EMBERS] = {"embers", N_("Embers"), "006223770", true, GROUND_DOTTED},
    };
    ColourScheme scheme = {schemes[id].name,
                           schemes[id].label,
                           {.is_bright = schemes[id].is_bright},
                           schemes[id].ground};
    for (ColourRole role = 0; role < COLOUR_ROLE_COUNT; role++)
        colours_set(&scheme.colours, role, schemes[id].digits[role] - '0');
    return scheme;
}

void scenery_set_scheme(Game *game, int rescue, ColourSchemeId id)
{
    const ColourScheme scheme = colour_scheme(id);
    set_colours(game, rescue, OWN_ALL_COLOURS, &scheme.colours);
    scenery_set_ground(game, rescue, &ground_preset(scheme.ground)->picture);
}

static bool has_scheme(const Scenery *scenery, ColourScheme scheme)
{
    return colours_equal(&scenery->colours, &scheme.colours) &&
           ground_picture_equal(&scenery->ground, &ground_preset(scheme.ground)->picture);
}

ColourSchemeId scenery_scheme(const Scenery *as_set)
{
    ColourSchemeId id = 0;
    while (id < COLOUR_SCHEME_COUNT && !has_scheme(as_set, colour_scheme(id)))
        id++;
    return id;
}
