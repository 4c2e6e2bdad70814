#include "game/scenery.h"
#include "support/test.h"

TEST(scenery, zeros_are_black_on_plain_white)
{
    g_autofree Game *game = g_new0(Game, 1);
    const Scenery scenery = scenery_of(game, 0);
    uint8_t attributes[VIEW_ATTRIBUTE_COUNT];
    colours_attributes(&scenery.colours, attributes);
    g_assert_cmpmem(attributes, sizeof attributes, "8888888", VIEW_ATTRIBUTE_COUNT);
    g_assert_cmpint(colours_get(&scenery.colours, ROLE_BORDER), ==, ZX_BLACK);
    g_assert_false(colours_vary(&scenery.colours));
    const ColourScheme classic = colour_scheme(SCHEME_CLASSIC);
    g_assert_true(colours_equal(&classic.colours, &scenery.colours));
    g_assert_true(ground_picture_equal(&ground_preset(classic.ground)->picture, &scenery.ground));
}

TEST(scenery, a_rescue_has_its_own_or_else_the_games)
{
    g_autofree Game *game = g_new0(Game, 1);
    game->levels.colours = colour_scheme(SCHEME_MEADOW).colours;
    game->ground = ground_preset(GROUND_PAVED)->picture;
    Scenery own = {colour_scheme(SCHEME_DESERT).colours, ground_preset(GROUND_NIGHT)->picture};
    sprite_set_pixel(&own.blocks[1], 8, 8, PIXEL_INK_UNMASKED);
    Rescue *rescue = &game->levels.rescues[0];
    rescue_set_colours(rescue, OWN_ALL_COLOURS, &own.colours);
    rescue_set_ground(rescue, &own.ground);
    rescue_set_blocks(rescue, own.blocks);
    const Scenery first = scenery_of(game, 0), second = scenery_of(game, 1);
    const Scenery whole = scenery_of(game, SCENERY_OF_GAME);
    g_assert_cmpmem(&first, sizeof first, &own, sizeof own);
    g_assert_cmpmem(&second, sizeof second, &whole, sizeof whole);
    g_assert_true(colours_equal(&whole.colours, &game->levels.colours));
    g_assert_true(ground_picture_equal(&whole.ground, &game->ground));

    rescue_set_colours(rescue, OWN_ALL_COLOURS, NULL);
    rescue_set_ground(rescue, NULL);
    rescue_set_blocks(rescue, NULL);
    g_assert_false(levels_has_rescue(&game->levels, 0));
}

TEST(scenery, no_paper_is_the_ink)
{
    g_autofree Game *game = g_new0(Game, 1);
    for (ZxColour ink = 0; ink < ZX_COLOUR_COUNT; ink++) {
        for (ColourRole role = 0; role < COLOUR_ROLE_COUNT; role++)
            colours_set(&game->levels.colours, role, ink);
        uint8_t attributes[VIEW_ATTRIBUTE_COUNT];
        colours_attributes(&game->levels.colours, attributes);
        for (int i = 0; i < VIEW_ATTRIBUTE_COUNT; i++)
            g_assert_cmpint(abs((attributes[i] >> 3) - (int)ink), >=, ZX_COLOUR_COUNT / 2);
        const Scenery scenery = scenery_of(game, 0);
        g_assert_true(ground_picture_is_dark(&scenery.ground));
    }
}

TEST(scenery, a_stroke_on_the_ground_repeats_in_every_cell)
{
    GroundPicture ground = {0};
    Sprite painted = ground_picture_sprite(&ground);
    sprite_set_pixel(&painted, 3, 9, PIXEL_INK);
    ground_picture_take(&ground, &painted);
    for (int y = -20; y < 20; y++)
        for (int x = -40; x < 40; x++)
            g_assert_cmpint(ground_picture_is_ink(&ground, x, y), ==,
                            (y - 9) % 4 == 0 && (x - 3 - 2 * (y - 9)) % 16 == 0);
    painted = ground_picture_sprite(&ground);
    sprite_set_pixel(&painted, 11, 5, PIXEL_PAPER);
    ground_picture_take(&ground, &painted);
    g_assert_true(ground_picture_equal(&ground, &(GroundPicture){0}));
}

TEST(scenery, ground_in_the_inks_colour_is_drawn_in_negative)
{
    g_autofree Game *game = g_new0(Game, 1);
    scenery_set_colour(game, SCENERY_OF_GAME, ROLE_GROUND, ZX_BLACK);
    static const GroundPresetId starry[] = {GROUND_DOTTED, GROUND_NIGHT};
    for (size_t i = 0; i < G_N_ELEMENTS(starry); i++) {
        game->ground = ground_preset(starry[i])->picture;
        const Scenery scenery = scenery_of(game, 0);
        g_assert_cmpint(ground_preset_of(&scenery.ground), ==, GROUND_NIGHT);
    }
}

TEST(scenery, one_colour_leaves_a_rescue_the_rest_of_the_games)
{
    g_autofree Game *game = g_new0(Game, 1);
    scenery_set_colour(game, 0, ROLE_BORDER, ZX_RED);
    scenery_set_scheme(game, SCENERY_OF_GAME, SCHEME_DESERT);
    Scenery scenery = scenery_as_set(game, 0);
    g_assert_cmpint(colours_get(&scenery.colours, ROLE_BORDER), ==, ZX_RED);
    g_assert_cmpint(scenery_scheme(&scenery), ==, COLOUR_SCHEME_COUNT);
    colours_set(&scenery.colours, ROLE_BORDER, ZX_BLACK);
    g_assert_cmpint(scenery_scheme(&scenery), ==, SCHEME_DESERT);
}
