#include "language/spanish.h"
#include "shell/tour.h"
#include "system/program.h"

static void speak_spanish(void)
{
    spanish_provide();
    g_setenv("LC_ALL", SPANISH_LOCALE, TRUE);
    program_start_translating();
}

static void check_window(GtkWidget *window, const char *name)
{
    driver_screenshot(name);
    tour_check_fit(window);
    tour_check_mnemonics(window);
}

static void check_scene(FmWindow *window, const Scene *scene)
{
    g_assert_nonnull(driver_find(window, "Ciudad"));
    check_window(GTK_WIDGET(window), scene->name);
    if (scene->is_new)
        tour_menus(window, tour_check_menu_mnemonics);
}

TEST(spanish, pages_fit_a_small_screen_and_no_mnemonics_clash)
{
    speak_spanish();
    tour(check_scene);
}

TEST(spanish, dialogs_fit_a_small_screen_and_no_mnemonics_clash)
{
    speak_spanish();
    tour_dialogs(check_window);
}
