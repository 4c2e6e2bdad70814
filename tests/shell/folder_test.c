/* The whole game as a folder. */
#include "formats/parts/folder.h"

#include "shell/fixture.h"
#include "support/shell.h"

static int time_in_folder(const char *path)
{
    g_autoptr(GFile) folder = g_file_new_for_path(path);
    g_autofree Game *game = g_new(Game, 1);
    folder_empty_game(game, ENGINE_OPEN);
    return folder_import(game, folder, NULL, NULL) ? game->levels.time : -1;
}

TEST(folder, gets_a_place_of_its_own_and_is_replaced_only_on_request)
{
    g_autoptr(TestWindow) window = driver_window(1024, 640);
    g_auto(ShellResult) made = test_shell("mkdir things && touch things/city.png");
    g_assert_cmpint(made.status, ==, 0);
    g_autofree char *things = test_scratch_path("things");
    g_autofree char *own = test_scratch_path("things/Myrmopolis");
    edit_time(window, 600);
    activate(window, "win.export", "all");
    driver_choose_file(things);
    DRIVER_WAIT(time_in_folder(own) == 600);
    g_assert_true(is_modified(window));

    edit_time(window, 700);
    activate(window, "win.export", "all");
    driver_choose_file(own);
    driver_dialog("Replace");
    driver_screenshot("replace-folder");
    g_assert_cmpint(time_in_folder(own), ==, 600);
    driver_answer("Replace");
    DRIVER_WAIT(time_in_folder(own) == 700);

    edit_time(window, 800);
    activate(window, "win.import", "all");
    driver_choose_file(own);
    DRIVER_WAIT(driver_game(window)->levels.time == 700);
    activate(window, "win.undo", NULL);
    g_assert_cmpint(driver_game(window)->levels.time, ==, 800);
    drop(window, own);
    DRIVER_WAIT(driver_game(window)->levels.time == 700);
}
