/* Colours, the ground's picture and a level's own pictures, against the host's painter. */
#include "engine/crowd.h"
#include "formats/open/features.h"
#include "formats/parts/folder.h"
#include "game/message/check.h"
#include "game/sprite_edit/figure_edit.h"
#include "game/viewpoints.h"
#include "playtest/preview.h"
#include "spectrum/screen.h"
#include "support/expected_view.h"
#include "support/games.h"
#include "support/pictures.h"
#include "support/shell.h"
#include "support/test.h"

/* No two papers are alike, so that no wrong height can pass. */
static Colours random_colours(GRand *random)
{
    Colours colours = {.is_bright = g_rand_boolean(random)};
    const int first = g_rand_int_range(random, 0, ZX_COLOUR_COUNT);
    const int step = 2 * g_rand_int_range(random, 0, ZX_COLOUR_COUNT / 2) + 1;
    for (ColourRole role = 0; role < COLOUR_ROLE_COUNT; role++)
        colours_set(&colours, role, (first + role * step) % ZX_COLOUR_COUNT);
    return colours;
}

static GroundPicture random_ground(GRand *random, bool is_dark)
{
    GroundPicture ground;
    do
        for (size_t i = 0; i < sizeof ground; i++)
            ((uint8_t *)&ground)[i] = g_rand_int(random);
    while (ground_picture_is_dark(&ground) != is_dark);
    return ground;
}

static void assert_as_painted(const Spectrum *spectrum, const Game *game, int rescue)
{
    assert_view_is_expected(spectrum, game, rescue);
    assert_colours_are_expected(spectrum, game, rescue);
    const Scenery scenery = scenery_of(game, rescue);
    g_assert_cmpint(spectrum->border, ==, colours_get(&scenery.colours, ROLE_BORDER));
}

static void wander(Spectrum *spectrum, const Game *game, int rescue, GRand *random, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        const KeySet keys = rig_wander(random, 0);
        if (game->levels.rescues[rescue].thing_count)
            crowd_keep_going(spectrum);
        else
            rig_meddle(spectrum, game, tick);
        rig_draw(spectrum, keys);
        assert_as_painted(spectrum, game, rescue);
        g_assert_true(rig_tick(spectrum, keys));
    }
}

TEST(colour, follows_every_scroll_and_turn)
{
    static const double densities[] = {0.03, 0.1, 0.3, 0.7};
    g_autoptr(GRand) random = g_rand_new_with_seed(51);
    g_autoptr(Game) game = rig_game();
    for (size_t round = 0; round < 2 * G_N_ELEMENTS(densities); round++) {
        rig_scatter_city(game, random, densities[round / 2]);
        rig_scatter_art(game, random);
        game->levels.camera = round % 3 ? CAMERA_FOLLOW : CAMERA_CLASSIC;
        game->levels.colours = random_colours(random);
        game->ground = random_ground(random, round % 2);
        g_autoptr(Spectrum) spectrum = rig_start(game);
        wander(spectrum, game, 0, random, g_test_thorough() ? 5000 : 120);
    }
}

/* Counts the characters that show some new pixels, or with NULL `before` all, in an old colour. */
static int count_stale(const uint8_t *before, const uint8_t *now, const uint8_t *after)
{
    int count = 0;
    for (int y = GAME_VIEW_Y + 4; y < GAME_VIEW_Y + GAME_VIEW_HEIGHT; y += 8)
        for (int column = 1; column <= GAME_VIEW_WIDTH / 8; column++) {
            bool is_painted = !before;
            for (int line = y; line < y + 8 && !is_painted; line++)
                is_painted = now[screen_bitmap_offset(column, line)] !=
                             before[screen_bitmap_offset(column, line)];
            const int attribute = screen_attribute_offset(column, y);
            count += is_painted && now[attribute] != after[attribute];
        }
    return count;
}

TEST(colour, never_lags_behind_the_pixels_of_a_scroll)
{
    enum { UNDER_THE_PLAYER = 9, GLANCE_TSTATES = 1000 };
    g_autoptr(GRand) random = g_rand_new_with_seed(56);
    g_autoptr(Game) game = crowd_game(0);
    rig_scatter_city(game, random, 0.1);
    game->levels.camera = CAMERA_CLASSIC;
    game->levels.colours = random_colours(random);
    g_autoptr(Spectrum) before = rig_start(game);
    rig_tick(before, 0);
    rig_variables(before)->origin_x++;
    g_autoptr(Spectrum) now = spectrum_copy(before), after = spectrum_copy(before);
    rig_draw(after, 0);
    const uint8_t *old = before->memory + SCREEN_ADDRESS, *new = after->memory + SCREEN_ADDRESS;
    g_assert_cmpint(count_stale(NULL, old, new), >, 10 * UNDER_THE_PLAYER);
    while (spectrum_time(now) < spectrum_time(after)) {
        g_assert_cmpint(count_stale(old, now->memory + SCREEN_ADDRESS, new), <=, UNDER_THE_PLAYER);
        spectrum_run(now, NULL, NO_STOPS, GLANCE_TSTATES);
    }
}

TEST(colour, follows_flips_among_chasers)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(52);
    g_autoptr(Game) game = crowd_game(1);
    crowd_add_chasers(game, random, CHASER_GUARD, 8);
    crowd_add_things(game, random, THING_FLIP, 30);
    crowd_add_things(game, random, THING_SWITCH, 30);
    game->levels.colours = random_colours(random);
    g_autoptr(Spectrum) spectrum = rig_start(game);
    wander(spectrum, game, 0, random, 40);
}

TEST(colour, every_scheme_is_as_painted_and_keeps_figures_readable)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(53);
    g_autoptr(Game) game = rig_game();
    for (ColourSchemeId id = SCHEME_CLASSIC + 1; id < COLOUR_SCHEME_COUNT; id++) {
        scenery_set_scheme(game, SCENERY_OF_GAME, id);
        g_autoptr(Spectrum) spectrum = rig_start(game);
        wander(spectrum, game, 0, random, 5);
        uint8_t attributes[VIEW_ATTRIBUTE_COUNT];
        colours_attributes(&game->levels.colours, attributes);
        for (int level = 0; level < VIEW_ATTRIBUTE_COUNT; level++)
            g_assert_cmpint(colour_lightness(attribute_paper(attributes[level])) -
                                colour_lightness(attribute_ink(attributes[level])),
                            >, 60);
    }
}

static int paper_pixels_in_view(const Spectrum *spectrum)
{
    int count = 0;
    for (int y = GAME_VIEW_Y; y < GAME_VIEW_Y + GAME_VIEW_HEIGHT; y++)
        for (int column = 1; column <= GAME_VIEW_WIDTH / 8; column++)
            count += 8 - __builtin_popcount(
                             spectrum->memory[SCREEN_ADDRESS + screen_bitmap_offset(column, y)]);
    return count;
}

TEST(colour, a_figure_of_bare_ink_shows_on_inked_ground_and_is_saved_as_drawn)
{
    g_autoptr(Game) game = crowd_game(0);
    for (Sprite *sprite = game->sprites; sprite < game->sprites + SPRITE_COUNT; sprite++)
        for (int y = 0; y < SPRITE_SIDE; y++)
            for (int x = 0; x < SPRITE_SIDE; x++)
                sprite_set_pixel(sprite, x, y, x / 4 == 1 && y / 4 == 1 ? PIXEL_INK : PIXEL_CLEAR);
    colours_set(&game->levels.colours, ROLE_GROUND, ZX_BLACK);
    g_autoptr(Spectrum) spectrum = rig_start(game);
    g_assert_cmpint(paper_pixels_in_view(spectrum), >=, 16);
    g_autoptr(GBytes) tape = rig_tape(game);
    g_autoptr(GameFile) file = test_open(tape);
    g_assert_cmphex(game_diff(game_file_game(file), game), ==, 0);
}

static Game *game_of_three_looks(GRand *random, bool is_flat)
{
    Game *game = rig_game();
    colours_set(&game->levels.colours, ROLE_BORDER, ZX_BLUE);
    game->ground = ground_preset(GROUND_DOTTED)->picture;
    Colours colours = random_colours(random);
    for (int height = 0; is_flat && height < CITY_HEIGHT; height++)
        colours_set(&colours, ROLE_FIRST_HEIGHT + height, colours_get(&colours, ROLE_GROUND));
    Rescue *first = &game->levels.rescues[0];
    rescue_set_colours(first, OWN_ALL_COLOURS, &colours);
    rescue_set_ground(first, &ground_preset(GROUND_NIGHT)->picture);
    rescue_set_blocks(first, (Sprite[]){game->blocks[1], game->blocks[0]});
    rescue_set_ground(&game->levels.rescues[2], &(GroundPicture){0});
    rescue_set_colours(&game->levels.rescues[2], OWN_BRIGHT, &(Colours){.is_bright = true});
    g_assert_cmpint(features_of(game), ==, is_flat ? 0 : FEATURE_COLOUR);
    return game;
}

TEST(colour, each_level_has_its_own_look_or_else_the_games)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(54);
    for (int is_flat = 0; is_flat < 2; is_flat++) {
        g_autoptr(Game) game = game_of_three_looks(random, is_flat);
        g_autoptr(GBytes) tape = rig_tape(game);
        g_autoptr(GameFile) file = test_open(tape);
        g_assert_cmphex(game_diff(game_file_game(file), game), ==, 0);
        g_autoptr(Spectrum) spectrum = rig_start(game);
        for (int rescue = 0; rescue < 3; rescue++) {
            wander(spectrum, game, rescue, random, 10);
            rig_win(spectrum, 100);
            rig_run_to(spectrum, ENGINE_AT_ANY_KEY);
            rig_press(spectrum, KEY_V, ENGINE_AT_ANY_KEY);
            rig_leave_story(spectrum);
        }
    }
}

TEST(colour, a_message_tints_the_view_until_it_asks_for_56)
{
    enum { RED = 16 };
    g_autoptr(GRand) random = g_rand_new_with_seed(55);
    for (int is_flat = 0; is_flat < 2; is_flat++) {
        g_autoptr(Game) game = game_of_three_looks(random, is_flat);
        static const char *const texts[] = {"{view 16}", "{view 56}", "{at 8,12}HELLO"};
        for (int i = 0; i < 3; i++)
            g_assert_true(message_bank_store_text(&game->messages, i + 1, texts[i], NULL, NULL));
        g_autoptr(Spectrum) spectrum = rig_start(game);
        rig_say(spectrum, 1);
        rig_tick(spectrum, KEY_BIT(KEY_ENTER));
        rig_tick(spectrum, 0);
        for (int y = GAME_VIEW_Y; y < GAME_VIEW_Y + GAME_VIEW_HEIGHT; y++)
            for (int column = 1; column <= GAME_VIEW_WIDTH / 8; column++)
                g_assert_cmpint(
                    spectrum->memory[SCREEN_ADDRESS + screen_attribute_offset(column, y)], ==, RED);
        rig_say(spectrum, 2);
        assert_as_painted(spectrum, game, 0);
        rig_say(spectrum, 3);
        rig_draw(spectrum, 0);
        assert_as_painted(spectrum, game, 0);
    }
}

static void edit_live(Playtest *test, Game *before, const Game *game)
{
    g_autoptr(GError) error = NULL;
    playtest_edit(test, game, game_diff(before, game), &error);
    g_assert_no_error(error);
    *before = *game;
    rig_draw(&test->spectrum, 0);
    assert_as_painted(&test->spectrum, game, 0);
    rig_tick(&test->spectrum, 0);
}

TEST(colour, edits_reach_a_running_game)
{
    g_autoptr(Game) game = rig_game();
    g_autoptr(Game) before = rig_game();
    g_autoptr(GBytes) tape = rig_tape(game);
    g_autoptr(GameFile) file = test_open(tape);
    g_autoptr(Playtest) test = playtest_new(file, NULL, NULL, &(Start){0}, NULL);
    playtest_tick(test, NULL, 0);
    game->ground = ground_preset(GROUND_PAVED)->picture;
    edit_live(test, before, game);
    game->ground = ground_preset(GROUND_NIGHT)->picture;
    edit_live(test, before, game);
    scenery_set_scheme(game, SCENERY_OF_GAME, SCHEME_ICE);
    edit_live(test, before, game);
    game->ground = ground_preset(GROUND_NIGHT)->picture;
    edit_live(test, before, game);
    scenery_set_scheme(game, 0, SCHEME_DESERT);
    edit_live(test, before, game);
    city_set_block(&game->cities[0], game->levels.start.x + 2, game->levels.start.y, 3, true);
    edit_live(test, before, game);
}

TEST(colour, a_folder_holds_every_look_and_takes_it_away_again)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(57);
    g_autoptr(Game) coloured = game_of_three_looks(random, false), plain = rig_game();
    g_autoptr(Game) read = rig_game();
    g_autofree char *path = test_scratch_path("game");
    g_autoptr(GFile) folder = g_file_new_for_path(path);
    for (int round = 0; round < 12; round++) {
        const Game *game = round % 4 == 3 ? plain : coloured;
        coloured->ground = random_ground(random, round % 2);
        if (round == 1)
            memset(&coloured->ground, UINT8_MAX, sizeof coloured->ground);
        g_assert_true(folder_export(game, folder, NULL) && folder_import(read, folder, NULL, NULL));
        g_assert_cmphex(game_diff(read, game), ==, 0);
    }
}

static Picture *rendered_view(int rescue, int view, Cell middle)
{
    const Voxel origin = game_view_origin(view, voxel_of_cell(middle));
    g_auto(ShellResult) result =
        test_shell("formicary-cli render a.tap a.png --rescue %d --view %d --origin=%d,%d",
                   rescue + 1, view, origin.x, origin.y);
    g_assert_cmpstr(result.errors, ==, "");
    g_autofree char *path = test_scratch_path("a.png");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GBytes) png = g_file_load_bytes(file, NULL, NULL, NULL);
    return test_read_picture(png, NULL);
}

/* The figures are see-through, since the render command draws no people. */
TEST(colour, the_render_command_equals_the_real_screen)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(58);
    g_autoptr(Game) game = game_of_three_looks(random, false);
    for (Sprite *sprite = game->sprites; sprite < game->sprites + SPRITE_COUNT; sprite++)
        for (int i = 0; i < SPRITE_SIDE * SPRITE_SIDE; i++)
            sprite_set_pixel(sprite, i % SPRITE_SIDE, i / SPRITE_SIDE, PIXEL_CLEAR);
    scenery_set_scheme(game, 1, SCHEME_TOWN);
    scenery_set_scheme(game, 3, SCHEME_EMBERS);
    g_autoptr(GBytes) tape = rig_tape(game);
    g_autoptr(GameFile) file = test_open(tape);
    g_free(test_scratch_file("a.tap", tape));
    g_autoptr(Launcher) launcher = launcher_new(NULL);
    Cell cells[SCENIC_CELL_MAX_COUNT];
    g_assert_cmpint(city_scenic_cells(&game->cities[0], cells), ==, VIEW_COUNT);
    for (int i = 0; i < VIEW_COUNT; i++) {
        ScreenShot shot;
        const Start start = {i, .from_cell = true, .cell = cells[i]};
        g_assert_true(preview_play(launcher, file, NULL, &start, i, &shot, NULL));
        g_autoptr(Picture) screen = picture_new(SCREEN_WIDTH, SCREEN_HEIGHT);
        screen_draw(shot.bytes, false, screen, 0, 0);
        g_autoptr(Picture) rendered = rendered_view(i, i, cells[i]);
        for (int y = 0; y < GAME_VIEW_HEIGHT; y++)
            g_assert_cmpmem(picture_row(rendered, y), sizeof(Colour[GAME_VIEW_WIDTH]),
                            picture_row(screen, GAME_VIEW_Y + y) + GAME_VIEW_X,
                            sizeof(Colour[GAME_VIEW_WIDTH]));
    }
}
