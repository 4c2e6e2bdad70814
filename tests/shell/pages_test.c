#include "city/studio.h"
#include "shell/fixture.h"

TEST(pages, the_switcher_and_the_keys_turn_pages)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    g_assert_nonnull(driver_find(window, "FmCityPage"));
    driver_click(driver_find(window, "Sprites"));
    g_assert_nonnull(driver_find(window, "FmSpritesPage"));
    driver_screenshot("sprites");
    driver_press("alt+4");
    g_assert_nonnull(driver_find(window, "FmLevelsPage"));
    g_assert_null(driver_try_find(window, "FmSpritesPage"));
}

TEST(pages, one_that_is_left_rests_until_it_is_shown_again)
{
    g_autoptr(TestWindow) window = driver_window(1024, 640);
    GtkWidget *canvas = driver_find(window, "FmMapCanvas");
    const int width = gtk_widget_get_width(canvas);
    driver_press("alt+2");
    DRIVER_WAIT(!gtk_widget_is_visible(canvas));
    driver_press("alt+1");
    g_assert_true(gtk_widget_get_mapped(canvas) && gtk_widget_is_focus(canvas));
    g_assert_cmpint(gtk_widget_get_width(canvas), ==, width);
}

TEST(pages, shortcuts_work_on_cyrillic_and_azerty_keyboards)
{
    enum { CODE_OF_2 = 11, CODE_OF_Z = 52 };
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    edit_time(window, 501);
    driver_layout("ru");
    driver_hold("ctrl", TRUE);
    driver_hold_code(CODE_OF_Z, TRUE);
    driver_hold_code(CODE_OF_Z, FALSE);
    driver_hold("ctrl", FALSE);
    g_assert_false(is_modified(window));

    driver_layout("fr");
    driver_press("ctrl+shift+z");
    g_assert_true(is_modified(window));
    driver_hold("alt", TRUE);
    driver_hold_code(CODE_OF_2, TRUE);
    driver_hold_code(CODE_OF_2, FALSE);
    driver_hold("alt", FALSE);
    g_assert_nonnull(driver_find(window, "FmSpritesPage"));
}

TEST(pages, the_menu_and_its_dialogs_open)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    driver_press("F10");
    DRIVER_WAIT(driver_try_find(window, "About Formicary"));
    driver_screenshot("menu");
    driver_press("Escape");
    const char *const dialogs[][2] = {{"app.shortcuts", "Save As"},
                                      {"app.preferences", "FmPreferences"},
                                      {"app.about", "AdwAboutWindow"}};
    for (size_t i = 0; i < G_N_ELEMENTS(dialogs); i++) {
        activate(window, dialogs[i][0], NULL);
        GtkWidget *dialog = driver_dialog(dialogs[i][1]);
        driver_screenshot(dialogs[i][0]);
        g_assert_true(gtk_window_get_transient_for(GTK_WINDOW(dialog)) == GTK_WINDOW(window));
        gtk_window_close(GTK_WINDOW(dialog));
    }
}

TEST(pages, the_game_beside_leaves_the_tools_in_sight_and_grows_with_the_window)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    driver_press("a");
    driver_press("F9");
    GtkWidget *options = driver_find(window, "FmToolOptions");
    GtkWidget *screen = driver_find(window, "FmPlayScreen");
    GtkWidget *opening = gtk_widget_get_parent(options);
    DRIVER_WAIT(gtk_widget_get_width(screen) > 0);
    g_assert_cmpint(gtk_widget_get_width(options), <=, gtk_widget_get_width(opening));
    driver_press("alt+2");
    g_assert_null(driver_try_find(window, "FmSpritePreviews"));
    gtk_window_set_default_size(GTK_WINDOW(window), 1600, 900);
    DRIVER_WAIT(gtk_widget_get_width(screen) > 512);
    g_assert_nonnull(driver_find(window, "FmSpritePreviews"));
}

TEST(pages, keys_still_work_after_a_choice_from_a_submenu)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    driver_press("F10");
    const char *const path[] = {"Export", "City…"};
    for (size_t i = 0; i < G_N_ELEMENTS(path); i++) {
        DRIVER_WAIT(driver_try_find(window, path[i]));
        driver_click(driver_find(window, path[i]));
    }
    g_autofree char *out = test_scratch_path("city.png");
    driver_choose_file(out);
    DRIVER_WAIT(g_file_test(out, G_FILE_TEST_EXISTS));
    driver_settle();
    driver_press("alt+2");
    g_assert_nonnull(driver_find(window, "FmSpritesPage"));
}

TEST(pages, a_small_city_opens_in_the_middle_of_the_map)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    gtk_widget_activate_action(GTK_WIDGET(window), "win.new", "s", "arena");
    driver_settle();
    GtkWidget *canvas = GTK_WIDGET(studio_canvas(window));
    const Point middle =
        fm_map_canvas_locate(studio_canvas(window), gtk_widget_get_width(canvas) / 2.0,
                             gtk_widget_get_height(canvas) / 2.0, 0);
    g_assert_true(
        box_contains(city_bounds(studio_city(window)), (Voxel){(int)middle.x, (int)middle.y, 0}));
}
