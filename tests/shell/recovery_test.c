#include "app/drafts.h"
#include "app/shell/recovery.h"
#include "app/shell/recovery_store.h"
#include "game/message/text.h"
#include "parts/page_fixture.h"
#include "shell/fixture.h"
#include <unistd.h>

enum { WINDOWS = 2, FIRST_TIME = 100, EDIT_PERIOD_MS = 20 };

static guint count_orphans(void)
{
    g_autoptr(GPtrArray) slots = recovery_slot_claim_orphans();
    return slots->len;
}

static void leave_orphan(const char *path, int time)
{
    g_autoptr(RecoveryRecord) record = g_new0(RecoveryRecord, 1);
    record->file = read_tape(path);
    record->game = *game_file_game(record->file);
    record->game.levels.time = time;
    record->origin = (FmOrigin){g_file_new_for_path(path), NULL, TRUE, TAPE_TAP};
    RecoverySlot *slot = recovery_slot_new(NULL);
    g_assert_true(recovery_slot_write(slot, record, NULL));
    g_assert_cmpuint(count_orphans(), ==, 0);
    recovery_slot_release(slot);
}

TEST(recovery, edits_are_offered_until_they_are_saved_or_discarded)
{
    g_autofree char *path = write_tape("game.tap", 500);
    leave_orphan(path, 501);
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    fm_recovery_offer(window);
    driver_dialog("Later");
    driver_screenshot("recovery");
    driver_answer("Later");
    g_assert_cmpuint(count_orphans(), ==, 1);

    fm_recovery_offer(window);
    driver_answer("Restore");
    g_assert_cmpint(driver_game(window)->levels.time, ==, 501);
    g_assert_true(is_modified(window));
    driver_press("ctrl+s");
    DRIVER_WAIT(!is_modified(window));
    g_assert_cmpint(time_in_tape(path), ==, 501);

    leave_orphan(path, 502);
    fm_recovery_offer(window);
    driver_answer("Discard");
    g_assert_cmpuint(count_orphans(), ==, 0);
    g_assert_cmpint(driver_game(window)->levels.time, ==, 501);
}

/* What the one open window has kept on disk, or NULL. */
static char *read_kept(void)
{
    g_autofree char *store = g_build_filename(g_get_user_state_dir(), "formicary/recovery", NULL);
    g_autoptr(GDir) slots = g_dir_open(store, 0, NULL);
    const char *slot = slots ? g_dir_read_name(slots) : NULL;
    g_autofree char *path = slot ? g_build_filename(store, slot, "edits", NULL) : NULL;
    char *text = NULL;
    if (path)
        g_file_get_contents(path, &text, NULL, NULL);
    return text;
}

static gboolean has_kept(const char *line)
{
    g_autofree char *kept = read_kept();
    return kept && strstr(kept, line);
}

static void leave_orphan_text(const char *text)
{
    g_autofree char *folder =
        g_build_filename(g_get_user_state_dir(), "formicary/recovery/old", NULL);
    g_autofree char *path = g_build_filename(folder, "edits", NULL);
    g_mkdir_with_parents(folder, 0700);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

static void assert_shows(GtkWidget *view, const char *expected)
{
    g_autofree char *shown = NULL;
    g_object_get(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view)), "text", &shown, NULL);
    g_assert_cmpstr(shown, ==, expected);
}

TEST(recovery, drafts_alone_are_kept_and_come_back_on_pages_built_or_not)
{
    const char *story = " Я\n\\ ";
    TestWindow *first = levels_window(NULL);
    fm_drafts_set(fm_drafts_for(fm_window_get_document(first)), (FieldId){FIELD_STORY, 0}, story);
    choose_section(first, "Rules");
    retype(driver_find(first, "time"), "1.5");
    driver_press("alt+3");
    gtk_widget_grab_focus(driver_find(first, "code"));
    driver_press("ctrl+Home");
    driver_type("~");
    g_autoptr(GArray) tokens =
        message_tokens_decode(message_bank_body(&driver_game(first)->messages, 1));
    g_autofree char *stored = message_tokens_spell(tokens, CODES_NAMED);
    g_autofree char *message = g_strconcat("~", stored, NULL);
    g_assert_false(is_modified(first));
    DRIVER_WAIT(has_kept("message 1=~{"));
    g_autofree char *kept = read_kept();
    driver_close(first);

    static const char *const pages[] = {"alt+1", "alt+3", "alt+4"};
    for (size_t i = 0; i < G_N_ELEMENTS(pages); i++) {
        leave_orphan_text(kept);
        g_autoptr(TestWindow) window = driver_window(1024, 700);
        driver_press(pages[i]);
        fm_recovery_offer(window);
        driver_answer("Restore");
        g_autofree char *drafts = fm_window_describe_drafts(window);
        g_assert_cmpstr(drafts, ==,
                        "What you typed for “Time”, “Rescue 1”, “Message 1” is not in the game.");
        driver_press("alt+3");
        assert_shows(driver_find(window, "code"), message);
        driver_press("alt+4");
        assert_shows(driver_find(window, "story"), story);
        choose_section(window, "Rules");
        g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(driver_find(window, "time"))), ==,
                        "1.5");
        g_assert_nonnull(driver_find(window, "“1.5” is not a whole number from 1 to 9999."));
    }
}

TEST(recovery, a_version_1_file_is_read_whole)
{
    g_autofree char *opened = test_built_path("tests/game/version-1.tap"),
                    *edited = write_tape("edited.tap", 321);
    g_autoptr(GString) text =
        g_string_new("[recovery]\nversion=1\ntime=1798880000\nuri=file:///games/"
                     "a%20b.tzx\netag=12:34\noverwritable=true\ntzx=true\n");
    for (int i = 0; i < 2; i++) {
        g_autoptr(GMappedFile) tape = g_mapped_file_new(i ? edited : opened, FALSE, NULL);
        g_autofree char *coded = g_base64_encode((const guchar *)g_mapped_file_get_contents(tape),
                                                 g_mapped_file_get_length(tape));
        g_string_append_printf(text, "%s=%s\n", i ? "edited" : "opened", coded);
    }
    leave_orphan_text(text->str);

    g_autoptr(GPtrArray) slots = recovery_slot_claim_orphans();
    g_assert_cmpuint(slots->len, ==, 1);
    g_autoptr(RecoveryRecord) record = recovery_slot_read(slots->pdata[0], NULL);
    g_assert_cmpint(record->game.levels.time, ==, 321);
    g_assert_cmpint(record->time, ==, 1798880000);
    g_assert_cmpstr(g_file_peek_path(record->origin.location), ==, "/games/a b.tzx");
    g_assert_cmpstr(record->origin.etag, ==, "12:34");
    g_assert_true(record->origin.overwritable);
    g_assert_cmpint(record->origin.format, ==, TAPE_TZX);
}

static char *victim_tape(const char *folder, int index)
{
    return g_strdup_printf("%s/%d.tap", folder, index);
}

/* Edits two windows and saves them now and then, printing each edit, until it is killed. */
TEST(victim, subprocess)
{
    const char *folder = g_getenv("VICTIM_FOLDER");
    g_autofree char *state = g_build_filename(g_get_user_state_dir(), "formicary", NULL);
    g_mkdir_with_parents(g_get_user_state_dir(), 0700);
    g_assert_cmpint(symlink(g_getenv("VICTIM_STATE"), state), ==, 0);
    FmWindow *windows[WINDOWS];
    for (int i = 0; i < WINDOWS; i++) {
        g_autofree char *path = victim_tape(folder, i);
        windows[i] = driver_window(1024, 700);
        driver_open(windows[i], path);
    }
    for (int time = FIRST_TIME + 1;; time++) {
        for (int i = 0; i < WINDOWS; i++)
            edit_time(windows[i], time);
        dprintf(STDOUT_FILENO, "edit %" G_GINT64_FORMAT "\n", g_get_monotonic_time());
        /* One window saves almost all the time, and the other seldom. */
        if (g_test_rand_int_range(0, 2) == 0)
            activate(windows[g_test_rand_int_range(0, 40) == 0], "win.save", NULL);
        const gint64 next = g_get_monotonic_time() + EDIT_PERIOD_MS * 1000;
        DRIVER_WAIT(g_get_monotonic_time() >= next);
    }
}

/* The moments of the victim's edits, and last that of its death. */
static GArray *kill_victim(const char *folder, const char *seed, gint64 lifetime)
{
    g_autofree char *state = g_build_filename(g_get_user_state_dir(), "formicary", NULL);
    g_mkdir_with_parents(state, 0700);
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE);
    g_subprocess_launcher_setenv(launcher, "VICTIM_FOLDER", folder, TRUE);
    g_subprocess_launcher_setenv(launcher, "VICTIM_STATE", state, TRUE);
    g_subprocess_launcher_setenv(launcher, "TMPDIR", folder, TRUE);
    g_subprocess_launcher_unsetenv(launcher, "G_TEST_TMPDIR");
    g_subprocess_launcher_unsetenv(launcher, "XDG_DATA_DIRS");
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autoptr(GSubprocess) victim = g_subprocess_launcher_spawn(
        launcher, NULL, program, "-p", "/victim/subprocess", "--seed", seed, NULL);
    g_autoptr(GDataInputStream) output =
        g_data_input_stream_new(g_subprocess_get_stdout_pipe(victim));
    GArray *moments = g_array_new(FALSE, FALSE, sizeof(gint64));
    gint64 death = 0;
    for (char *line; (line = g_data_input_stream_read_line(output, NULL, NULL, NULL));
         g_free(line)) {
        if (!g_str_has_prefix(line, "edit "))
            continue;
        const gint64 moment = g_ascii_strtoll(line + strlen("edit "), NULL, 10);
        g_array_append_val(moments, moment);
        if (!death) {
            g_usleep(lifetime);
            g_subprocess_force_exit(victim);
            death = g_get_monotonic_time();
        }
    }
    g_assert_true(g_subprocess_wait(victim, NULL, NULL));
    g_assert_cmpint(g_subprocess_get_term_sig(victim), ==, SIGKILL);
    return g_array_append_val(moments, death);
}

/* The latest edit of each window that is in its tape or is offered back. */
static void find_survivors(const char *folder, int times[WINDOWS])
{
    for (int i = 0; i < WINDOWS; i++) {
        g_autofree char *path = victim_tape(folder, i);
        times[i] = time_in_tape(path);
    }
    g_autoptr(GPtrArray) slots = recovery_slot_claim_orphans();
    while (slots->len) {
        RecoverySlot *slot = g_ptr_array_steal_index(slots, 0);
        g_autoptr(GError) error = NULL;
        g_autoptr(RecoveryRecord) record = recovery_slot_read(slot, &error);
        g_assert_no_error(error);
        g_autofree char *name = g_file_get_basename(record->origin.location);
        times[name[0] - '0'] = MAX(times[name[0] - '0'], record->game.levels.time);
        recovery_slot_delete(slot);
    }
}

/* With -m slow, 200 kills. */
TEST(recovery, a_kill_damages_no_file_and_loses_little)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(9);
    g_autofree char *folder = test_scratch_path("");
    const int kills = g_test_slow() ? 200 : 1;
    gint64 worst = 0;
    for (int kill = 0; kill < kills; kill++) {
        g_free(write_tape("0.tap", FIRST_TIME));
        g_free(write_tape("1.tap", FIRST_TIME));
        g_autofree char *seed = g_strdup_printf("R02S%032x", kill);
        const gint64 lifetime = kill % 20 == 0 ? 5200000 : g_rand_int_range(random, 0, 2500000);
        g_autoptr(GArray) moments = kill_victim(folder, seed, lifetime);
        int times[WINDOWS];
        find_survivors(folder, times);
        for (int i = 0; i < WINDOWS; i++) {
            const guint first_lost = MIN((guint)(times[i] - FIRST_TIME), moments->len - 1);
            worst = MAX(worst, g_array_index(moments, gint64, moments->len - 1) -
                                   g_array_index(moments, gint64, first_lost));
        }
    }
    g_test_message("%d kills: at most %.2f s of edits lost", kills, worst / 1e6);
    g_assert_cmpint(worst, <=, 5 * G_TIME_SPAN_SECOND);
}
