#include "shell/fixture.h"

static void export_to(const char *path)
{
    driver_choose_file(path);
    DRIVER_WAIT(g_file_test(path, G_FILE_TEST_EXISTS));
}

TEST(export, a_page_holds_the_edits_and_opens_again)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700), other = NULL;
    g_autofree char *path = test_scratch_path("town.html");
    edit_time(window, 501);
    driver_press("ctrl+shift+h");
    export_to(path);
    g_assert_true(is_modified(window));

    other = driver_window(1024, 700);
    driver_open(other, path);
    g_assert_cmphex(game_diff(driver_game(other), driver_game(window)), ==, 0);
    g_assert_false(fm_document_get_origin(fm_window_get_document(other))->overwritable);
}

TEST(export, the_original_is_offered_the_move_first)
{
    g_autofree char *real = test_real_path("ANTATTCK.TAP"), *path = test_scratch_path("mod.html");
    if (!real)
        return;
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    driver_open(window, real);
    edit_time(window, 501);
    activate(window, "win.export-page", NULL);
    driver_dialog("Move to the Open Engine?");
    driver_screenshot("web-move");
    driver_answer("Cancel");
    g_assert_cmpint(driver_game(window)->engine, ==, ENGINE_ORIGINAL);

    activate(window, "win.export-page", NULL);
    driver_answer("Move and Export…");
    export_to(path);
    g_assert_cmpint(driver_game(window)->engine, ==, ENGINE_OPEN);
    g_assert_cmpint(time_in_tape(path), ==, 501);
}
