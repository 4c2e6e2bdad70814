#include "shell/fixture.h"
#include "support/games.h"
#include <glib/gstdio.h>
#include <sys/resource.h>
#include <unistd.h>

TEST(saving, the_title_follows_undo_to_and_past_the_saved_state)
{
    g_autofree char *path = write_tape("a <b> & %s \"é\".TAP", 500);
    g_autofree char *backup = g_strconcat(path, ".bak", NULL);
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    driver_open(window, path);
    g_assert_nonnull(driver_find(window, "a <b> & %s \"é\".TAP"));
    edit_time(window, 501);
    g_assert_true(is_modified(window));
    driver_press("ctrl+s");
    DRIVER_WAIT(!is_modified(window));
    driver_settle();
    g_assert_nonnull(driver_find(window, "Saved “a <b> & %s \"é\".TAP”"));
    driver_screenshot("saved");
    edit_time(window, 502);
    driver_press("ctrl+z");
    g_assert_false(is_modified(window));
    driver_press("ctrl+z");
    g_assert_true(is_modified(window));
    g_assert_cmpint(time_in_tape(path), ==, 501);

    /* A second save while the first is being written is not taken for a change on disk. */
    activate(window, "win.save", NULL);
    edit_time(window, 503);
    activate(window, "win.save", NULL);
    DRIVER_WAIT(!is_modified(window));
    g_assert_cmpint(time_in_tape(path), ==, 503);
    g_assert_cmpint(time_in_tape(backup), ==, 500);
}

TEST(saving, a_file_that_changed_on_disk_is_not_overwritten_unasked)
{
    g_autofree char *path = write_tape("game.tap", 500);
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    driver_open(window, path);
    edit_time(window, 501);
    g_free(write_tape("game.tap", 777));
    driver_press("ctrl+s");
    driver_dialog("File Has Changed");
    driver_screenshot("changed");
    driver_answer("Cancel");
    g_assert_cmpint(time_in_tape(path), ==, 777);
    g_assert_true(is_modified(window));
    driver_press("ctrl+s");
    driver_answer("Overwrite");
    DRIVER_WAIT(!is_modified(window));
    g_assert_cmpint(time_in_tape(path), ==, 501);
}

TEST(saving, a_full_disk_keeps_the_old_file_the_edits_and_the_window)
{
    g_autofree char *path = write_tape("game.tap", 500);
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    driver_open(window, path);
    edit_time(window, 501);
    driver_press("ctrl+w");
    GtkWidget *question = driver_dialog("Save Changes?");
    driver_screenshot("unsaved");

    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){5000, limit.rlim_max});
    adw_message_dialog_response(ADW_MESSAGE_DIALOG(question), "save");
    gtk_window_destroy(GTK_WINDOW(question));
    driver_dialog("Could Not Save “game.tap”");
    setrlimit(RLIMIT_FSIZE, &limit);
    driver_answer("Close");
    g_assert_cmpint(time_in_tape(path), ==, 500);
    g_assert_true(gtk_widget_get_mapped(GTK_WIDGET(window)));
    g_assert_true(is_modified(window));

    /* The close that the failure stopped does not come back with a later save. */
    driver_press("ctrl+s");
    DRIVER_WAIT(!is_modified(window));
    g_assert_true(gtk_widget_get_mapped(GTK_WIDGET(window)));
}

TEST(saving, nothing_is_discarded_without_asking)
{
    g_autofree char *other = write_tape("other.tap", 300);
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    edit_time(window, 501);
    for (const char *const *keys = (const char *const[]){"ctrl+n", "ctrl+w", "ctrl+q", NULL}; *keys;
         keys++) {
        driver_press(*keys);
        driver_answer("Cancel");
    }
    driver_press("ctrl+o");
    driver_choose_file(other);
    driver_answer("Cancel");
    drop(window, other);
    driver_answer("Cancel");
    g_assert_cmpint(driver_game(window)->levels.time, ==, 501);

    g_autofree char *typed = test_scratch_path("mine"), *saved = test_scratch_path("mine.tap");
    drop(window, other);
    driver_answer("Save");
    driver_choose_file(typed);
    DRIVER_WAIT(driver_game(window)->levels.time == 300);
    g_assert_cmpint(time_in_tape(saved), ==, 501);

    edit_time(window, 301);
    activate(window, "win.new", "arena");
    driver_answer("Discard");
    g_assert_null(fm_document_get_origin(fm_window_get_document(window))->location);
    g_assert_cmpint(time_in_tape(other), ==, 300);
}

TEST(saving, a_snapshot_is_never_written_over)
{
    g_autofree char *snapshot = test_real_path("ANTATTA.Z80");
    if (!snapshot)
        return;
    g_autofree char *path = test_scratch_path("from snapshot.tzx");
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    driver_open(window, snapshot);
    driver_press("ctrl+s");
    driver_choose_file(path);
    DRIVER_WAIT(fm_document_get_origin(fm_window_get_document(window))->overwritable);
    g_autoptr(GameFile) saved = read_tape(path);
    g_assert_cmpint(game_file_format(saved), ==, TAPE_TZX);
    g_assert_cmpint(city_count_blocks(&game_file_game(saved)->cities[0]), ==, 5560);

    edit_time(window, 501);
    activate(window, "win.move-to-open", NULL);
    driver_answer("Cancel");
    g_assert_cmpint(driver_game(window)->engine, ==, ENGINE_ORIGINAL);
    activate(window, "win.move-to-open", NULL);
    driver_answer("Move");
    g_assert_cmpint(driver_game(window)->levels.time, ==, 501);
    g_assert_cmpint(driver_game(window)->engine, ==, ENGINE_OPEN);
    g_assert_cmpint(city_count_blocks(&driver_game(window)->cities[0]), ==, 5560);
    g_assert_null(fm_document_get_origin(fm_window_get_document(window))->location);
    g_assert_true(is_modified(window));
}

static GtkFileChooser *open_chooser(void)
{
    return GTK_FILE_CHOOSER(driver_dialog("GtkFileChooserDialog"));
}

static void choose_kind(GtkFileChooser *chooser, guint index)
{
    gtk_drop_down_set_selected(GTK_DROP_DOWN(driver_find(chooser, "filter_combo")), index);
    driver_settle();
}

TEST(saving, sound_is_an_export_and_choosing_it_is_enough)
{
    g_autofree char *path = write_tape("game.tap", 500), *sound = test_scratch_path("game.wav");
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    driver_open(window, path);
    edit_time(window, 501);
    activate(window, "win.save-as", NULL);
    GtkFileChooser *chooser = open_chooser();
    choose_kind(chooser, 2);
    g_autofree char *name = gtk_file_chooser_get_current_name(chooser);
    g_assert_cmpstr(name, ==, "game.wav");
    driver_screenshot("save-as");
    /* With no folder typed: it has opened in the document's. */
    driver_choose_file(name);
    DRIVER_WAIT(
        driver_try_find(window, "Saved “game.wav”. The tape itself still has unsaved changes."));
    g_assert_cmpint(time_in_tape(sound), ==, 501);
    g_assert_true(is_modified(window));

    driver_press("ctrl+w");
    driver_answer("Cancel");
    driver_press("ctrl+s");
    DRIVER_WAIT(!is_modified(window));
    g_assert_cmpint(time_in_tape(path), ==, 501);
}

/* As with a desktop's own chooser, which leaves the name alone. */
TEST(saving, the_kind_chosen_wins_over_the_extension_that_was_suggested)
{
    g_autofree char *typed = test_scratch_path("v1.2.tap"), *saved = test_scratch_path("v1.2.tzx");
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    edit_time(window, 501);
    activate(window, "win.save-as", NULL);
    choose_kind(open_chooser(), 1);
    driver_choose_file(typed);
    DRIVER_WAIT(!is_modified(window));
    g_autoptr(GameFile) file = read_tape(saved);
    g_assert_cmpint(game_file_format(file), ==, TAPE_TZX);
    g_assert_false(g_file_test(typed, G_FILE_TEST_EXISTS));
}

TEST(saving, closing_does_not_go_on_after_only_sound_was_saved)
{
    g_autofree char *sound = test_scratch_path("game.wav");
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    edit_time(window, 501);
    driver_press("ctrl+w");
    driver_answer("Save");
    driver_choose_file(sound);
    DRIVER_WAIT(
        driver_try_find(window, "Saved “game.wav”. The tape itself still has unsaved changes."));
    g_assert_true(gtk_widget_get_mapped(GTK_WIDGET(window)));
    g_assert_true(is_modified(window));
}

TEST(saving, no_export_replaces_a_game)
{
    g_autofree char *path = write_tape("game.tap", 500);
    g_autofree char *picture = test_scratch_path("link.png"), *patch = write_tape("copy.bps", 400);
    g_assert_cmpint(symlink(path, picture), ==, 0);
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    edit_time(window, 501);
    activate(window, "win.export", "blocks");
    driver_choose_file(picture);
    driver_dialog("That file holds a game, which would be lost.");
    driver_answer("Close");
    activate(window, "win.export-patch", NULL);
    driver_answer("Export…");
    driver_choose_file(patch);
    driver_dialog("That file holds a game, which would be lost.");
    driver_answer("Close");
    g_assert_cmpint(time_in_tape(path), ==, 500);
    g_assert_cmpint(time_in_tape(patch), ==, 400);
}

TEST(saving, a_tape_does_not_replace_the_file_that_it_was_made_from)
{
    g_autofree char *path = test_scratch_path("game.tap");
    g_autoptr(GameFile) starter = test_starter_file();
    g_autoptr(GBytes) sound =
        game_file_build_tape(starter, game_file_game(starter), TAPE_WAV, NULL);
    g_assert_true(
        g_file_set_contents(path, g_bytes_get_data(sound, NULL), g_bytes_get_size(sound), NULL));
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    driver_open(window, path);
    driver_press("ctrl+s");
    g_autofree char *name = gtk_file_chooser_get_current_name(open_chooser());
    g_assert_cmpstr(name, ==, "game edited.tap");
    driver_choose_file(path);
    driver_dialog("Could Not Save “game.tap”");
    driver_answer("Close");
    g_autoptr(GameFile) kept = read_tape(path);
    g_assert_false(game_file_is_tape(kept));
}
