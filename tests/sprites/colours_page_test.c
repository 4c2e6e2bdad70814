/* The Colours tab, and the ground's and a rescue's own pictures on the Sprites page. */
#include "app/play/player.h"
#include "game/sprite_edit/frames.h"
#include "render/game_view.h"
#include "sprites/page_driver.h"
#include "support/games.h"
#include "zx/colour.h"

static TestWindow *plain_window(void)
{
    TestWindow *window = driver_window(1024, 700);
    g_autofree Game *game = g_new(Game, 1);
    test_plain_game(game);
    g_autofree char *path = test_save_game(game);
    driver_open(window, path);
    return window;
}

static TestWindow *colours_window(void)
{
    TestWindow *window = plain_window();
    driver_press("alt+6");
    return window;
}

static void choose(FmWindow *window, const char *action, int target)
{
    g_autofree char *name = g_strdup_printf("colours.%s(%d)", action, target);
    driver_click(driver_find(window, name));
}

static void choose_colour(FmWindow *window, ColourRole role, ZxColour colour)
{
    g_autofree char *action = g_strdup_printf("role-%d", role);
    choose(window, action, colour);
}

static bool view_has(const Picture *picture, ZxColour colour, bool is_bright)
{
    for (int y = GAME_VIEW_Y; picture && y < GAME_VIEW_Y + GAME_VIEW_HEIGHT; y++)
        for (int x = GAME_VIEW_X; x < GAME_VIEW_X + GAME_VIEW_WIDTH; x++)
            if (picture->pixels[y * picture->width + x] == ZX_COLOUR(colour, is_bright))
                return true;
    return false;
}

static bool preview_has(FmWindow *window, ZxColour colour, bool is_bright)
{
    GtkWidget *view = driver_try_find(driver_find(window, "preview"), "picture");
    return view && view_has(fm_pixel_view_get_picture(FM_PIXEL_VIEW(view)), colour, is_bright);
}

static ColourSchemeId scheme_of(FmWindow *window, int rescue)
{
    const Scenery scenery = scenery_as_set(driver_game(window), rescue);
    return scenery_scheme(&scenery);
}

TEST(colours_page, each_choice_is_one_step_and_shows_on_the_real_screen)
{
    g_autoptr(TestWindow) window = colours_window();
    choose(window, "scheme", SCHEME_MEADOW);
    g_assert_cmpint(scheme_of(window, SCENERY_OF_GAME), ==, SCHEME_MEADOW);
    DRIVER_WAIT(preview_has(window, ZX_GREEN, false) && preview_has(window, ZX_CYAN, false));
    driver_screenshot("colours-meadow");
    g_assert_null(driver_try_find(window, "advice"));

    choose_colour(window, ROLE_FIRST_HEIGHT, ZX_BLUE);
    driver_click(driver_find(window, "colours.bright"));
    choose(window, "ground", GROUND_PAVED);
    DRIVER_WAIT(preview_has(window, ZX_BLUE, true));
    g_assert_cmpint(ground_preset_of(&driver_game(window)->ground), ==, GROUND_PAVED);
    g_assert_true(g_str_has_prefix(gtk_label_get_label(GTK_LABEL(driver_find(window, "advice"))),
                                   "Height 0: figures are hard"));
    driver_screenshot("colours-faint");
    press_each("ctrl+z ctrl+z ctrl+z");
    g_assert_cmpint(scheme_of(window, SCENERY_OF_GAME), ==, SCHEME_MEADOW);
    DRIVER_WAIT(preview_has(window, ZX_GREEN, false));
}

TEST(colours_page, shows_first_where_a_rescue_with_its_own_start_is_played)
{
    g_autoptr(TestWindow) window = plain_window();
    FmDocument *document = fm_window_get_document(window);
    g_autofree Game *game = fm_document_begin_edit(document);
    /* A tower for show at one end, and the rescue on a low floor, the only red, at the other. */
    game->cities[0] = (City){0};
    memset(&game->cities[0].columns[20][20], COLUMN_FULL & ~1, 6);
    memset(&game->cities[0].columns[100][100], 1, 3);
    rescue_set_start(&game->levels.rescues[0], &(Cell){101, 100, 1});
    scenery_set_colour(game, SCENERY_OF_GAME, ROLE_FIRST_HEIGHT, ZX_RED);
    fm_document_commit(document, game, "Two Buildings", NULL);
    driver_press("alt+6");
    DRIVER_WAIT(preview_has(window, ZX_RED, false));
    driver_click(driver_find(window, "colours.next-place"));
    DRIVER_WAIT(!preview_has(window, ZX_RED, false));
}

TEST(colours_page, a_rescue_gets_its_own_look_and_gives_it_up)
{
    g_autoptr(TestWindow) window = plain_window();
    g_autofree Game *before = g_memdup2(driver_game(window), sizeof *before);
    const Rescue *second = &before->levels.rescues[1];
    driver_press("alt+4");
    driver_click(driver_find(window, "Rescue 2"));
    driver_screenshot("colours-row");
    gtk_widget_activate(driver_find(window, "look_row"));
    driver_settle();
    choose(window, "scheme", SCHEME_NIGHT);
    g_assert_cmpint(scheme_of(window, 1), ==, SCHEME_NIGHT);
    g_assert_cmpint(scheme_of(window, 0), ==, SCHEME_CLASSIC);
    for (ZxColour height = ZX_RED; height <= ZX_WHITE; height++)
        DRIVER_WAIT(preview_has(window, height, true));
    driver_screenshot("colours-night");

    driver_click(driver_find(window, "colours.draw::blocks"));
    driver_press("f");
    stroke(window, "picture_canvas", 4, 4, 9, 9, LEFT_BUTTON);
    driver_screenshot("colours-own-blocks");
    g_assert_cmphex(driver_game(window)->levels.rescues[1].own, ==, second->own | OWN_SCENERY);
    g_assert_cmphex(game_diff(driver_game(window), before), ==, PART_LEVELS);

    driver_press("alt+6");
    driver_click(driver_find(window, "colours.drop"));
    g_assert_cmphex(game_diff(driver_game(window), before), ==, 0);
    DRIVER_WAIT(preview_has(window, ZX_WHITE, false));
}

TEST(colours_page, a_dot_on_the_ground_repeats_and_is_not_a_rescues)
{
    g_autoptr(TestWindow) window = colours_window();
    g_autofree Game *expected = g_memdup2(driver_game(window), sizeof *expected);
    driver_click(driver_find(window, "colours.draw::ground"));
    stroke(window, "picture_canvas", 7, 8, 7, 8, LEFT_BUTTON);
    driver_screenshot("colours-ground");
    expected->ground = ground_preset(GROUND_DOTTED)->picture;
    g_assert_cmphex(game_diff(driver_game(window), expected), ==, 0);
    press_each("period Page_Down");
    g_assert_cmpstr(
        gtk_label_get_label(GTK_LABEL(driver_find(fm_window_get_page(window), "title"))), ==,
        "Ground");
}

static bool has_border(FmWindow *window, ZxColour colour)
{
    const Picture *picture =
        fm_player_get_report(fm_player_for(fm_window_get_document(window)))->picture;
    return picture && picture->pixels[0] == ZX_COLOUR(colour, false);
}

TEST(colours_page, a_scheme_reaches_the_game_that_runs_beside_it)
{
    g_autoptr(TestWindow) window = colours_window();
    gtk_widget_activate_action(GTK_WIDGET(window), "win.play-beside", NULL);
    DRIVER_WAIT(has_border(window, ZX_BLACK));
    choose(window, "scheme", SCHEME_ICE);
    DRIVER_WAIT(has_border(window, ZX_BLUE));
    driver_settle();
    driver_screenshot("colours-beside");
}
