#include "app/check/checker.h"
#include "app/map/map_canvas.h"
#include "game/rescues.h"
#include "parts/page_fixture.h"
#include "support/games.h"

static TestWindow *blank_window(void)
{
    g_autofree Game *game = test_template(TEMPLATE_BLANK);
    g_autofree char *path = test_save_game(game);
    return levels_window(path);
}

/* The first letter of each story. */
static void assert_order(FmWindow *window, const char *expected)
{
    const Levels *levels = &driver_game(window)->levels;
    char order[RESCUE_MAX_COUNT + 1] = {0};
    for (int rescue = 0; rescue < levels->rescue_count; rescue++)
        order[rescue] = levels->rescues[rescue].story[0];
    g_assert_cmpstr(order, ==, expected);
}

static void write_story(const char *text)
{
    driver_press("F2");
    driver_press("ctrl+a");
    driver_type(text);
    driver_press("Escape");
}

static TestWindow *three_rescues(void)
{
    TestWindow *window = blank_window();
    write_story("A");
    driver_click(driver_find(window, "levels.add-rescue"));
    write_story("B");
    driver_press("r");
    write_story("C");
    assert_order(window, "ABC");
    return window;
}

static void hold_over(FmWindow *window, const char *from, const char *to)
{
    GtkWidget *sidebar = driver_find(window, "FmLevelsSidebar");
    driver_move(driver_find(sidebar, from), 20, 8);
    driver_button(LEFT_BUTTON, TRUE);
    driver_move(driver_find(sidebar, to), 20, 4);
    driver_move(driver_find(sidebar, to), 20, 8);
}

TEST(rescue_list, each_edit_is_one_step)
{
    g_autoptr(TestWindow) window = three_rescues();
    driver_press("ctrl+shift+Page_Up");
    assert_order(window, "ACB");
    driver_press("ctrl+d");
    assert_order(window, "ACCB");
    choose_section(window, "Rescue 1");
    driver_press("ctrl+Down");
    driver_press("ctrl+Down");
    assert_order(window, "CCAB");
    driver_press("Delete");
    assert_order(window, "CCB");
    static const char *const undone[] = {"CCAB", "CACB", "ACCB", "ACB", "ABC"};
    for (size_t i = 0; i < G_N_ELEMENTS(undone); i++) {
        driver_press("ctrl+z");
        assert_order(window, undone[i]);
    }
    for (int i = 0; i < 4; i++)
        driver_press("shift+Delete");
    g_assert_cmpint(driver_game(window)->levels.rescue_count, ==, 1);
    g_assert_null(driver_try_find(window, "Rescue 2"));
}

TEST(rescue_list, a_rescue_is_dragged_into_order_and_escape_cancels)
{
    g_autoptr(TestWindow) window = three_rescues();
    hold_over(window, "Rescue 1", "Rescue 3");
    driver_screenshot("levels-dragging");
    driver_button(LEFT_BUTTON, FALSE);
    assert_order(window, "BCA");
    hold_over(window, "Rescue 2", "Rules");
    driver_button(LEFT_BUTTON, FALSE);
    assert_order(window, "CBA");
    hold_over(window, "Rescue 1", "Rescue 3");
    driver_press("Escape");
    driver_button(LEFT_BUTTON, FALSE);
    assert_order(window, "CBA");
    driver_press("ctrl+z");
    assert_order(window, "BCA");
}

TEST(rescue_list, the_click_after_a_drag_chooses_its_row)
{
    g_autoptr(TestWindow) window = three_rescues();
    hold_over(window, "Rescue 1", "Rescue 3");
    driver_button(LEFT_BUTTON, FALSE);
    driver_click(driver_find(driver_find(window, "FmLevelsSidebar"), "Rescue 1"));
    write_story("D");
    assert_order(window, "DCA");
}

TEST(rescue_list, a_draft_goes_with_its_rescue)
{
    g_autoptr(TestWindow) window = three_rescues();
    driver_press("F2");
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), "Я");
    driver_press("ctrl+v");
    DRIVER_WAIT(driver_try_find(window, "problem"));
    choose_section(window, "Rescue 1");
    driver_press("Delete");
    g_autofree char *drafts = fm_window_describe_drafts(window);
    g_assert_true(g_str_has_prefix(drafts, "What you typed for “Rescue 2” is"));
    choose_section(window, "Rescue 2");
    g_assert_nonnull(driver_find(window, "problem"));
}

TEST(rescue_list, spots_are_added_at_the_pointer_and_removed)
{
    g_autoptr(TestWindow) window = blank_window();
    const Rescue *rescue = &driver_game(window)->levels.rescues[0];
    g_assert_false(gtk_widget_is_sensitive(driver_find(window, "levels.remove-spot")));
    GtkWidget *map = driver_find(window, "FmMapCanvas");
    const Point point = fm_map_canvas_project(FM_MAP_CANVAS(map), 58.5, 105.5, 0);
    driver_move(map, point.x, point.y);
    driver_press("s");
    ASSERT_CELL(rescue->spots[1], 58, 105, 0);
    for (int i = 0; i < 3; i++)
        driver_click(driver_find(window, "levels.add-spot"));
    g_assert_cmpint(rescue_spot_count(rescue), ==, 4);
    driver_screenshot("levels-four-spots");

    const Cell last = rescue->spots[3];
    driver_move(map, point.x, point.y);
    driver_press("p");
    driver_press("Delete");
    g_assert_cmpint(rescue_spot_count(rescue), ==, 3);
    ASSERT_CELL(rescue->spots[2], last.x, last.y, last.z);
    g_assert_null(driver_try_find(window, "Spot 4"));
    driver_press("ctrl+z");
    g_assert_cmpint(rescue_spot_count(rescue), ==, 4);
}

TEST(rescue_list, the_original_asks_before_its_first_rescue_loses_spots)
{
    g_autofree char *tape = test_real_path("ANTATTCK.TAP");
    if (!tape)
        return;
    g_autoptr(TestWindow) window = levels_window(tape);
    const Levels *levels = &driver_game(window)->levels, before = *levels;
    g_assert_false(gtk_widget_is_sensitive(driver_find(window, "levels.add-spot")));
    driver_click(driver_find(window, "levels.remove-rescue"));
    driver_answer("Cancel");
    g_assert_cmpmem(levels, sizeof before, &before, sizeof before);
    driver_click(driver_find(window, "levels.remove-rescue"));
    driver_answer("Keep Spot 1");
    g_assert_cmpint(spot_count(levels), ==, 33);
    g_assert_cmpstr(levels->rescues[0].story, ==, before.rescues[1].story);
}

TEST(overview, proves_every_spot_and_leads_to_each)
{
    g_autoptr(TestWindow) window = levels_window(NULL);
    choose_section(window, "All Rescues");
    const Verdicts *verdicts =
        &fm_checker_get_proofs(fm_checker_for(fm_window_get_document(window)))->verdicts;
    DRIVER_WAIT(verdicts_all_proved(verdicts, spot_count(&driver_game(window)->levels)));
    driver_settle();
    driver_screenshot("levels-overview");
    const Verdict *proof = &verdicts->of[1];
    g_autofree char *row_text =
        g_strdup_printf("\n2.1\t%d\t%.0f%%\t%d\n", proof->tick, proof->tick / 30.0, proof->bites);
    g_assert_nonnull(strstr(gtk_label_get_text(GTK_LABEL(driver_find(window, "table"))), row_text));

    GtkWidget *chart = driver_find(window, "time_chart");
    driver_click_at(chart, gtk_widget_get_width(chart) - 20, 50, LEFT_BUTTON);
    GtkListBoxRow *row = gtk_list_box_get_selected_row(
        GTK_LIST_BOX(driver_find(driver_find(window, "FmLevelsSidebar"), "list")));
    g_assert_nonnull(driver_find(row, "Rescue 10"));
    g_assert_nonnull(driver_find(window, "FmMapCanvas"));
}

TEST(page, the_map_hides_upper_layers)
{
    g_autoptr(TestWindow) window = levels_window(NULL);
    FmMapCanvas *map = FM_MAP_CANVAS(driver_find(window, "FmMapCanvas"));
    driver_click(driver_find(window, "map.ceiling-by(-1)"));
    driver_press("i");
    g_assert_cmpint(fm_map_canvas_get_scene(map).upper, ==, UPPER_HIDDEN);
    g_assert_cmpint(fm_map_canvas_get_scene(map).ceiling, ==, 0);
    g_assert_cmpstr(gtk_label_get_text(GTK_LABEL(driver_find(window, "layers"))), ==, "1");
    driver_screenshot("levels-layers");
}

TEST(rescue_list, dragging_a_duplicates_spot_leaves_the_one_beneath)
{
    g_autoptr(TestWindow) window = blank_window();
    const Levels *levels = &driver_game(window)->levels;
    driver_click(driver_find(window, "levels.add-spot"));
    driver_press("ctrl+d");
    const Cell spot = levels->rescues[0].spots[1];
    GtkWidget *map = driver_find(window, "FmMapCanvas");
    const Point from = fm_map_canvas_project(FM_MAP_CANVAS(map), spot.x + 0.5, spot.y + 0.5, 0);
    driver_drag(map, from.x, from.y, from.x - 40, from.y - 60, LEFT_BUTTON);
    ASSERT_CELL(levels->rescues[0].spots[1], spot.x, spot.y, spot.z);
    g_assert_cmpint(levels->rescues[1].spots[1].y, <, spot.y);
}

TEST(page, a_spot_out_of_reach_says_what_stops_the_player)
{
    g_autoptr(TestWindow) window = blank_window();
    Game game = *driver_game(window);
    for (int y = 98; y <= 118; y++)
        game.cities[0].columns[y][60] = y == 108 || y == 109 ? 0 : (2 << MIN(118 - y, 4)) - 1;
    game.levels.rescues[0].spots[0] = (Cell){60, 98, 5};
    FmDocument *document = fm_window_get_document(window);
    fm_document_commit(document, &game, "", NULL);
    DRIVER_WAIT(driver_try_find(window, "Unreachable"));
    driver_settle();
    driver_screenshot("levels-break");
    const Finding *finding = fm_checker_get_findings(fm_checker_for(document))->pdata[0];
    g_assert_true(g_str_has_suffix(finding->text,
                                   "(60, 110) at height 5, and is stopped by a gap 2 cells wide"));
}

TEST(page, its_view_comes_back)
{
    g_autoptr(GVariantDict) view = g_variant_dict_new(NULL);
    g_autoptr(TestWindow) window = levels_window(NULL);
    FmPage *page = fm_window_get_page(window);
    choose_section(window, "Rescue 3");
    FM_PAGE_GET_CLASS(page)->save_view(page, view);
    choose_section(window, "Rules");
    FM_PAGE_GET_CLASS(page)->restore_view(page, view);
    driver_settle();
    retype(driver_find(window, "story"), "Back");
    g_assert_cmpstr(driver_game(window)->levels.rescues[2].story, ==, "Back");
}

static bool shows_selected_row(GtkWidget *sidebar)
{
    GtkListBox *list = GTK_LIST_BOX(driver_find(sidebar, "GtkListBox"));
    GtkWidget *scroller = gtk_widget_get_ancestor(GTK_WIDGET(list), GTK_TYPE_SCROLLED_WINDOW);
    graphene_rect_t row;
    return gtk_widget_compute_bounds(GTK_WIDGET(gtk_list_box_get_selected_row(list)), scroller,
                                     &row) &&
           row.size.height > 0 && row.origin.y >= 0 &&
           row.origin.y + row.size.height <= gtk_widget_get_height(scroller);
}

TEST(rescue_list, opens_at_the_rescue_on_show)
{
    g_autoptr(TestWindow) window = driver_window(1024, 640);
    fm_document_show_level(fm_window_get_document(window), 9);
    driver_press("alt+4");
    DRIVER_WAIT(shows_selected_row(driver_find(window, "FmLevelsSidebar")));
}
