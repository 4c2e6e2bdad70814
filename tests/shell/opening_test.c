#include "app/pixel_view.h"
#include "formats/parts/templates.h"
#include "shell/fixture.h"
#include "support/games.h"

static Picture *picture_of(GtkWidget *dialog, Template which)
{
    g_autofree char *action = g_strconcat("new.choose::", template_name(which), NULL);
    GtkWidget *view = driver_find(driver_find(dialog, action), "FmPixelView");
    return fm_pixel_view_get_picture(FM_PIXEL_VIEW(view));
}

TEST(opening, new_shows_each_template_and_asks_before_it_loses_edits)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    edit_time(window, 501);
    activate(window, "win.choose-new", NULL);
    GtkWidget *dialog = driver_dialog("FmNewDialog");
    for (Template which = 0; which < TEMPLATE_COUNT; which++)
        DRIVER_WAIT(picture_of(dialog, which));
    driver_settle();
    driver_screenshot("new");
    driver_answer("new.choose::vault");
    g_assert_cmpint(driver_game(window)->levels.time, ==, 501);
    driver_answer("Discard");
    g_autofree Game *vault = test_template(TEMPLATE_VAULT);
    g_assert_cmphex(game_diff(driver_game(window), vault), ==, 0);
}

TEST(opening, a_file_that_is_not_the_game_leaves_the_document_alone)
{
    g_autofree char *path = test_scratch_path("notes.tap");
    g_assert_true(g_file_set_contents(path, "not a tape at all", -1, NULL));
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    edit_time(window, 501);
    drop(window, path);
    driver_answer("Discard");
    driver_dialog("Could Not Open “notes.tap”");
    driver_screenshot("not-the-game");
    driver_answer("Close");
    g_assert_cmpint(driver_game(window)->levels.time, ==, 501);
    g_assert_true(is_modified(window));
}

TEST(opening, a_bad_checksum_is_asked_about_and_mended_by_saving)
{
    g_autofree char *path = write_tape("worn.tap", 432), *bytes = NULL;
    gsize size;
    g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    bytes[size - 1] ^= 1;
    g_assert_true(g_file_set_contents(path, bytes, size, NULL));
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    drop(window, path);
    driver_dialog("Open Anyway");
    driver_screenshot("checksum");
    driver_answer("Open Anyway");
    DRIVER_WAIT(driver_game(window)->levels.time == 432);
    driver_press("ctrl+s");
    DRIVER_WAIT(driver_try_find(window, "Saved “worn.tap”"));
    g_assert_cmpint(time_in_tape(path), ==, 432);
}

TEST(opening, recent_files_and_revert)
{
    g_autofree char *first = write_tape("first_one.tap", 100),
                    *second = write_tape("second.tap", 200);
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    driver_open(window, first);
    driver_open(window, second);
    adw_split_button_popup(ADW_SPLIT_BUTTON(driver_find(window, "AdwSplitButton")));
    DRIVER_WAIT(driver_try_find(window, "first_one.tap — home"));
    driver_settle();
    driver_screenshot("recent");
    driver_click(driver_find(window, "first_one.tap — home"));
    DRIVER_WAIT(driver_game(window)->levels.time == 100);

    edit_time(window, 101);
    activate(window, "win.revert", NULL);
    driver_answer("Revert");
    DRIVER_WAIT(driver_game(window)->levels.time == 100);
    g_assert_false(is_modified(window));
}

TEST(opening, an_edit_made_while_a_file_is_read_is_asked_about)
{
    g_autofree char *path = write_tape("game.tap", 100);
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    drop(window, path);
    edit_time(window, 501);
    driver_answer("Cancel");
    g_assert_cmpint(driver_game(window)->levels.time, ==, 501);
}

TEST(exchange, export_leaves_the_document_modified_and_a_drop_imports)
{
    g_autofree char *path = test_scratch_path("levels.ini");
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    edit_time(window, 501);
    activate(window, "win.export", "levels");
    driver_choose_file(path);
    DRIVER_WAIT(driver_try_find(window, "Saved “levels.ini”"));
    g_assert_true(is_modified(window));

    edit_time(window, 502);
    drop(window, path);
    DRIVER_WAIT(driver_game(window)->levels.time == 501);
    driver_press("ctrl+z");
    g_assert_cmpint(driver_game(window)->levels.time, ==, 502);

    g_assert_true(g_file_set_contents(path, "[game]\ntime=600\nspeed=3\n", -1, NULL));
    activate(window, "win.import", "levels");
    driver_choose_file(path);
    driver_dialog("Could Not Import “levels.ini”");
    driver_answer("Close");
    g_assert_cmpint(driver_game(window)->levels.time, ==, 502);
}

TEST(exchange, parts_of_another_game_come_as_one_step)
{
    g_autofree char *path = write_tape("lender.tap", 321);
    g_autoptr(GameFile) lender = read_tape(path);
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    activate(window, "win.new", "arena");
    const Game before = *driver_game(window);
    activate(window, "win.take", NULL);
    driver_choose_file(path);
    GtkWidget *dialog = driver_dialog("Take");
    driver_click(driver_find(dialog, "City"));
    driver_click(driver_find(dialog, "Levels"));
    driver_screenshot("take");
    driver_answer("Take");
    g_assert_cmpint(game_diff(driver_game(window), &before), ==, PART_CITY | PART_LEVELS);
    g_assert_cmpint(
        game_diff(driver_game(window), game_file_game(lender)) & (PART_CITY | PART_LEVELS), ==, 0);
    driver_press("ctrl+z");
    g_assert_cmpint(game_diff(driver_game(window), &before), ==, 0);
}

TEST(exchange, a_patch_applies_only_to_the_tape_that_was_opened)
{
    g_autofree char *path = write_tape("base.tap", 100),
                    *backup = test_scratch_path("base.tap.bak");
    g_autofree char *patch = test_scratch_path("mod.bps");
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    driver_open(window, path);
    edit_time(window, 101);
    driver_press("ctrl+s");
    DRIVER_WAIT(!is_modified(window));
    activate(window, "win.export-patch", NULL);
    driver_answer("Export…");
    driver_choose_file(patch);
    DRIVER_WAIT(driver_try_find(window, "Saved “mod.bps”, a patch for “base.tap”"));

    driver_press("ctrl+n");
    const Game starter = *driver_game(window);
    drop(window, patch);
    GtkWidget *dialog = driver_dialog("Could Not Apply “mod.bps”");
    g_assert_nonnull(strstr(adw_message_dialog_get_body(ADW_MESSAGE_DIALOG(dialog)), "base.tap"));
    driver_answer("Close");
    g_assert_cmpint(game_diff(driver_game(window), &starter), ==, 0);

    driver_open(window, backup);
    driver_open(window, patch);
    g_assert_cmpint(driver_game(window)->levels.time, ==, 101);
    g_assert_true(is_modified(window));
}
