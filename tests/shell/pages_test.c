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
