/* The Screens tab. */
#include "app/look/layout_canvas.h"
#include "app/pixel_view.h"
#include "app/play/player.h"
#include "app/shell/exchange.h"
#include "formats/parts/parts.h"
#include "formats/parts/themes.h"
#include "game/look/backdrop.h"
#include "spectrum/screen.h"
#include "sprites/page_driver.h"
#include "zx/colour.h"

static bool has_colour(const Picture *picture, Cells cell, Colour colour)
{
    return picture &&
           picture->pixels[(cell.row * picture->width + cell.column) * CELL_PIXELS] == colour;
}

static const Picture *shown(FmWindow *window)
{
    GtkWidget *view = driver_try_find(driver_find(window, "canvas"), "picture");
    return view ? fm_pixel_view_get_picture(FM_PIXEL_VIEW(view)) : NULL;
}

static TestWindow *screens_window(void)
{
    TestWindow *window = driver_window(1200, 760);
    gtk_widget_grab_focus(driver_show_look(window, "screens"));
    DRIVER_WAIT(shown(window));
    driver_settle();
    return window;
}

static void point_at_cell(FmWindow *window, int row, int column)
{
    GtkWidget *canvas = driver_find(window, "canvas");
    const graphene_rect_t cell =
        fm_layout_canvas_locate(FM_LAYOUT_CANVAS(canvas), (Cells){row, column, 1, 1});
    driver_move(canvas, cell.origin.x + cell.size.width / 2, cell.origin.y + cell.size.height / 2);
}

#define assert_at(window, id, at_row, at_column)                                                   \
    do {                                                                                           \
        g_assert_cmpint(item_cells(driver_game(window), id).row, ==, at_row);                      \
        g_assert_cmpint(item_cells(driver_game(window), id).column, ==, at_column);                \
    } while (0)

TEST(screens_page, items_are_dragged_moved_by_key_coloured_and_undone)
{
    g_autoptr(TestWindow) window = screens_window();
    driver_press("2");
    point_at_cell(window, 19, 3);
    driver_button(LEFT_BUTTON, TRUE);
    point_at_cell(window, 21, 2);
    assert_at(window, ITEM_FIRST_BOX, 19, 0);
    DRIVER_WAIT(has_colour(shown(window), (Cells){21, 1}, ZX_COLOUR(ZX_WHITE, false)));
    driver_press("Escape");
    driver_button(LEFT_BUTTON, FALSE);
    g_assert_null(fm_document_get_undo_label(fm_window_get_document(window)));

    point_at_cell(window, 0, 2);
    driver_button(LEFT_BUTTON, TRUE);
    point_at_cell(window, 12, 2);
    point_at_cell(window, 22, 5);
    driver_button(LEFT_BUTTON, FALSE);
    assert_at(window, ITEM_SCORE, 22, 4);
    press_each("Up shift+Right");
    assert_at(window, ITEM_SCORE, 21, 8);
    driver_click(driver_find(window, "screens.paper(2)"));
    DRIVER_WAIT(has_colour(shown(window), (Cells){21, 8}, ZX_COLOUR(ZX_RED, true)));
    driver_screenshot("screens-panel");
    press_each("period h");
    g_assert_false(layout_get(&driver_game(window)->look.layout, ITEM_PROGRESS).is_shown);

    press_each("ctrl+z ctrl+z ctrl+z");
    assert_at(window, ITEM_SCORE, 22, 4);
    driver_press("ctrl+z");
    g_assert_false(game_has_own_screens(driver_game(window)));
}

static bool running_game_has_blue_edge(FmWindow *window)
{
    const Picture *picture =
        fm_player_get_report(fm_player_for(fm_window_get_document(window)))->picture;
    return picture &&
           picture->pixels[picture->height / 2 * picture->width +
                           (picture->width - SCREEN_WIDTH) / 2] == ZX_COLOUR(ZX_BLUE, false);
}

TEST(screens_page, a_theme_is_one_step_and_reaches_the_running_game)
{
    g_autoptr(TestWindow) window = screens_window();
    g_autofree Game *before = g_memdup2(driver_game(window), sizeof *before);
    gtk_widget_activate_action(GTK_WIDGET(window), "win.play-beside", NULL);
    driver_click(driver_find(window, "themes"));
    GtkWidget *station = driver_find(window, "screens.theme(1)");
    DRIVER_WAIT(fm_pixel_view_get_picture(FM_PIXEL_VIEW(driver_find(station, "picture"))));
    driver_settle();
    driver_screenshot("screens-themes");
    driver_click(station);
    DRIVER_WAIT(running_game_has_blue_edge(window));
    driver_settle();
    driver_screenshot("screens-beside");
    fm_document_undo(fm_window_get_document(window));
    g_assert_cmphex(game_diff(before, driver_game(window)), ==, 0);
}

static void drop(FmWindow *window, const Game *game, const char *part_name, const char *name)
{
    g_autofree char *path = test_scratch_path(name);
    g_autoptr(GBytes) bytes = part_format_find(part_name, name, NULL)->export(game, NULL);
    g_assert_true(g_file_set_contents(path, g_bytes_get_data(bytes, NULL),
                                      (gssize)g_bytes_get_size(bytes), NULL));
    g_autoptr(GFile) file = g_file_new_for_path(path);
    fm_take_dropped(window, file);
}

TEST(screens_page, a_dropped_picture_goes_behind_the_screen_on_show)
{
    g_autoptr(TestWindow) window = screens_window();
    g_autofree Game *themed = g_memdup2(driver_game(window), sizeof *themed);
    theme_apply(THEME_SEASIDE, themed);
    drop(window, themed, "title", "sea.scr");
    DRIVER_WAIT(has_colour(shown(window), (Cells){8, 16}, ZX_COLOUR(ZX_CYAN, true)));
    driver_settle();
    driver_screenshot("screens-title");

    driver_press("3");
    drop(window, themed, "ending", "sunset.png");
    DRIVER_WAIT(driver_try_find(driver_dialog("FmScreenDialog"), "Import"));
    driver_answer("Import");
    DRIVER_WAIT(driver_game(window)->look.pictures[LOOK_ENDING].present);
    g_assert_false(driver_game(window)->look.pictures[LOOK_PANEL].present);
    gtk_widget_activate_action(driver_find(window, "canvas"), "screens.remove", NULL);
    g_assert_false(driver_game(window)->look.pictures[LOOK_ENDING].present);
}

TEST(screens_page, the_main_menu_exchanges_the_layout)
{
    g_autofree char *path = test_scratch_path("layout.ini");
    g_assert_true(g_file_set_contents(path, "[title]\nauthor=hidden\n", -1, NULL));
    g_autoptr(TestWindow) window = screens_window();
    gtk_widget_activate_action(GTK_WIDGET(window), "win.import-look", "s", "layout");
    driver_choose_file(path);
    DRIVER_WAIT(!layout_get(&driver_game(window)->look.layout, ITEM_AUTHOR).is_shown);

    g_autofree char *copy = test_scratch_path("copy.ini"), *text = NULL;
    gtk_widget_activate_action(GTK_WIDGET(window), "win.export-look", "s", "layout");
    driver_choose_file(copy);
    DRIVER_WAIT(driver_try_find(window, "Saved “copy.ini”"));
    g_assert_true(g_file_get_contents(copy, &text, NULL, NULL));
    g_assert_true(g_regex_match_simple("author=.*hidden", text, 0, 0));
}

static void assert_chosen(FmWindow *window, ItemId id)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(GTK_LIST_BOX(driver_find(window, "list")));
    g_assert_cmpint(gtk_list_box_row_get_index(row), ==, id);
}

TEST(screens_page, opens_on_an_item_that_is_shown)
{
    g_autoptr(TestWindow) window = driver_window(1200, 760);
    FmDocument *document = fm_window_get_document(window);
    g_autofree Game *game = fm_document_begin_edit(document);
    layout_show(&game->look.layout, ITEM_TITLE_VIEW, false);
    layout_show(&game->look.layout, ITEM_TITLE, false);
    fm_document_commit(document, game, "Hide", NULL);
    gtk_widget_grab_focus(driver_show_look(window, "screens"));
    driver_settle();
    assert_chosen(window, ITEM_AUTHOR);
    press_each("2 1");
    assert_chosen(window, ITEM_AUTHOR);
}
