/* The lines of the levels file for colours, and for a rescue's own pictures. */
#include "game/scenery.h"
#include "game/sprite_edit/figure_edit.h"
#include "parts/ini.h"
#include "support/games.h"
#include "support/test.h"

static Game *new_game(void)
{
    Game *game = g_new(Game, 1);
    test_plain_game(game);
    return game;
}

TEST(scenery_ini, a_rescue_overrides_only_what_it_names)
{
    g_autofree Game *game = new_game();
    import_text(game, "[rescue 2]\ncolours=blue;white\nground=night\n[rescue 3]\nborder=red\n"
                      "[game]\ncolours=black;green;yellow;yellow;white;white;cyan;cyan\n"
                      "bright=yes\nborder=green\n");
    static const struct {
        const char *attributes;
        ZxColour border;
    } expected[] = {{"\x60\x70\x70\x78\x78\x68\x68", ZX_GREEN},
                    {"\x79\x79\x79\x79\x79\x79\x79", ZX_GREEN},
                    {"\x60\x70\x70\x78\x78\x68\x68", ZX_RED}};
    for (int rescue = 0; rescue < 3; rescue++) {
        const Scenery scenery = scenery_of(game, rescue);
        uint8_t attributes[VIEW_ATTRIBUTE_COUNT];
        colours_attributes(&scenery.colours, attributes);
        g_assert_cmpmem(attributes, sizeof attributes, expected[rescue].attributes,
                        sizeof attributes);
        g_assert_cmpint(colours_get(&scenery.colours, ROLE_BORDER), ==, expected[rescue].border);
        g_assert_cmpint(ground_picture_is_dark(&scenery.ground), ==, rescue == 1);
    }
    import_text(game, "[rescue 2]\ncolours=\nground=\n");
    g_assert_cmpint(game->levels.rescues[1].own, ==, 0);
}

TEST(scenery_ini, as_people_type_them)
{
    static const char *const spellings[] = {
        "colours = Black ; GREEN ; yellow ; yellow ; white ; white ; cyan ; cyan ; by day\r\n",
        "colours=black, green, yellow, yellow, white, white, cyan, cyan,",
        "colours=0;4;6;6;7;7;5;5", "colours=black green yellow yellow white white cyan cyan # day",
        "Colours=Meadow"};
    const ColourScheme meadow = colour_scheme(SCHEME_MEADOW);
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_autofree Game *game = new_game();
        g_autofree char *text = g_strconcat("[game]\nbright=Off\n", spellings[i], NULL);
        import_text(game, text);
        g_assert_true(colours_equal(&game->levels.colours, &meadow.colours));
    }
}

TEST(scenery_ini, bad_values_are_refused)
{
    assert_refused(ENGINE_OPEN, "[game]\ncolours=black;green;red", "line 2: colours: give eight");
    assert_refused(ENGINE_OPEN, "[game]\ncolours=", "line 2: colours: give eight");
    assert_refused(ENGINE_OPEN, "[game]\ncolours=black;orange", "line 2: colours: “orange”");
    assert_refused(ENGINE_OPEN, "[game]\nborder=8", "line 2: border: “8”");
    assert_refused(ENGINE_OPEN, "[game]\nbright=very", "line 2: bright: “very” is not yes or no");
    assert_refused(ENGINE_OPEN, "[rescue 1]\nground=0102", "line 2: ground: give plain");
    assert_refused(ENGINE_OPEN, "[rescue 1]\nblocks=FF", "line 2: blocks: give 128");
    assert_refused(ENGINE_ORIGINAL, "[game]\ncolours=night", "line 2: only a game on the open");
}

TEST(scenery_ini, any_scenery_comes_back_as_it_went)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(61);
    g_autofree Game *game = new_game(), *read = new_game();
    for (int round = 0; round < 5; round++) {
        for (int rescue = 0; rescue < game->levels.rescue_count; rescue++) {
            Scenery own;
            for (size_t i = 0; i < sizeof own; i++)
                ((uint8_t *)&own)[i] = g_rand_int(random) % (i < COLOUR_ROLE_COUNT ? 8 : 256);
            own.colours.is_bright = g_rand_boolean(random);
            for (int i = 0; i < BLOCK_PICTURE_COUNT; i++)
                sprite_hold_to_hexagon(&own.blocks[i]);
            Rescue *level = &game->levels.rescues[rescue];
            const OwnSetting which = g_rand_int(random);
            rescue_set_colours(level, OWN_ALL_COLOURS, NULL);
            rescue_set_colours(level, which & OWN_ALL_COLOURS, &own.colours);
            rescue_set_ground(level, which & OWN_GROUND ? &own.ground : NULL);
            rescue_set_blocks(level, which & OWN_BLOCKS ? own.blocks : NULL);
            game->levels.colours = own.colours;
        }
        g_autofree char *text = export_text(game);
        import_text(read, text);
        g_assert_cmphex(game_diff(read, game), ==, 0);
    }
}
