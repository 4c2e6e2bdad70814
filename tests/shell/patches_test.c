/* Which copy an exported patch is for. */
#include "app/shell/recovery.h"
#include "app/shell/recovery_store.h"
#include "formats/disk.h"
#include "formats/patch/game_patch.h"
#include "shell/fixture.h"
#include <glib/gstdio.h>

static void edit_city(FmWindow *window)
{
    Game game = *driver_game(window);
    game.cities[0].columns[1][1] ^= 1;
    g_assert_true(fm_document_commit(fm_window_get_document(window), &game, "city", NULL));
}

static void save_as(FmWindow *window, const char *path)
{
    activate(window, "win.save-as", NULL);
    driver_choose_file(path);
    DRIVER_WAIT(!is_modified(window));
}

static void assert_question_says(const char *words)
{
    const char *body =
        adw_message_dialog_get_body(ADW_MESSAGE_DIALOG(driver_dialog("Choose Another…")));
    g_assert_cmpstr(strstr(body, words) ? words : body, ==, words);
}

/* With the question open: the patch must turn `base` into the window's game. */
static void assert_exports_for(FmWindow *window, const GameFile *base)
{
    g_autofree char *path = test_scratch_path("mod.bps");
    g_unlink(path);
    driver_answer("Export…");
    driver_choose_file(path);
    DRIVER_WAIT(g_file_test(path, G_FILE_TEST_EXISTS));
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GBytes) patch = disk_read(file, NULL, NULL, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(GameFile) patched = game_patch_apply(base, patch, &error);
    g_assert_no_error(error);
    g_assert_cmphex(game_diff(game_file_game(patched), driver_game(window)), ==, 0);
}

static void assert_default_is(FmWindow *window, const char *words, const GameFile *base)
{
    activate(window, "win.export-patch", NULL);
    assert_question_says(words);
    driver_screenshot("patch");
    assert_exports_for(window, base);
}

TEST(patches, hold_every_sitting_of_a_mod_that_was_saved_as_and_moved)
{
    g_autofree char *original = write_tape("original.tap", 100);
    g_autofree char *mod = test_scratch_path("mod.tzx"), *moved = test_scratch_path("moved.tzx");
    g_autoptr(GameFile) base = read_tape(original);
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    driver_open(window, original);
    edit_time(window, 101);
    save_as(window, mod);
    assert_default_is(window, "“original.tap”", base);

    /* This save leaves a backup that is a mod already. */
    g_assert_cmpint(g_rename(mod, moved), ==, 0);
    g_assert_cmpint(g_unlink(original), ==, 0);
    driver_open(window, moved);
    edit_city(window);
    driver_press("ctrl+s");
    DRIVER_WAIT(!is_modified(window));
    driver_press("ctrl+n");
    driver_open(window, moved);
    assert_default_is(window, "“original.tap”", base);
}

TEST(patches, are_for_the_original_after_a_save_as_and_a_crash)
{
    g_autofree char *original = write_tape("original.tap", 100),
                    *mod = test_scratch_path("mod.tap");
    g_autoptr(GameFile) base = read_tape(original);
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    driver_open(window, original);
    edit_time(window, 101);
    save_as(window, mod);
    driver_press("ctrl+n");

    g_autoptr(RecoveryRecord) record = g_new0(RecoveryRecord, 1);
    record->file = game_file_ref(base);
    record->game = *game_file_game(base);
    record->game.levels.time = 102;
    record->origin = (FmOrigin){g_file_new_for_path(mod), NULL, TRUE, TAPE_TAP};
    RecoverySlot *slot = recovery_slot_new(NULL);
    g_assert_true(recovery_slot_write(slot, record, NULL));
    recovery_slot_release(slot);
    fm_recovery_offer(window);
    driver_answer("Restore");
    DRIVER_WAIT(driver_game(window)->levels.time == 102);
    assert_default_is(window, "“original.tap”", base);
}

TEST(patches, for_a_mod_from_elsewhere_are_for_its_backup_or_the_copy_chosen)
{
    g_autofree char *backup = write_tape("a.tap.bak", 100), *with_backup = write_tape("a.tap", 101),
                    *alone = write_tape("b.tap", 102);
    g_autoptr(GameFile) base = read_tape(backup);
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    driver_open(window, with_backup);
    assert_default_is(window, "“a.tap.bak”", base);

    driver_open(window, alone);
    activate(window, "win.export-patch", NULL);
    assert_question_says("the same as “b.tap”");
    g_assert_null(driver_try_find(driver_dialog("Choose Another…"), "Export…"));
    driver_answer("Choose Another…");
    driver_choose_file(backup);
    assert_question_says("“a.tap.bak”");
    assert_exports_for(window, base);
    DRIVER_WAIT(driver_try_find(window, "Saved “mod.bps”, a patch for “a.tap.bak”"));
    edit_city(window);
    assert_default_is(window, "“a.tap.bak”", base);
}
