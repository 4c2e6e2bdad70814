/* Each question gets each of its answers, Escape, and a Quit from elsewhere. */
#include "app/import/import_dialog.h"
#include "app/job.h"
#include "app/shell/recovery.h"
#include "app/shell/recovery_store.h"
#include "monkey/dialogs.h"
#include "monkey/monkey.h"
#include "monkey/props.h"
#include "shell/fixture.h"

typedef void Raise(FmWindow *window);

static void open_prop(FmWindow *window, const char *name)
{
    g_autofree char *path = test_scratch_path(name);
    driver_open(window, path);
}

static GPtrArray *list_answers(GtkWindow *question)
{
    if (!FM_IS_IMPORT_DIALOG(question))
        return dialogs_list_answers(question);
    GPtrArray *answers = g_ptr_array_new();
    g_ptr_array_add(answers, driver_find(question, "window.close"));
    g_ptr_array_add(answers, driver_find(question, "import.accept"));
    return answers;
}

static void give_answer(GtkWindow *question, guint number)
{
    g_autoptr(GPtrArray) answers = list_answers(question);
    if (number < answers->len)
        driver_click(answers->pdata[number]);
    else if (number == answers->len)
        driver_press("Escape");
    else
        g_action_group_activate_action(G_ACTION_GROUP(g_application_get_default()), "quit", NULL);
}

static void try_every_answer(Raise *raise, const char *heading, guint expected_count)
{
    for (guint number = 0; number < expected_count + 2; number++) {
        g_auto(GStrv) props = props_write();
        FmWindow *window = driver_window(1024, 700);
        raise(window);
        g_object_unref(window);
        GtkWindow *question = GTK_WINDOW(driver_dialog(heading));
        GPtrArray *answers = list_answers(question);
        g_assert_cmpuint(answers->len, ==, expected_count);
        g_ptr_array_unref(answers);
        give_answer(question, number);
        monkey_run(number, 2, props);
        dialogs_close_all();
    }
    driver_reset_settings();
}

#define QUESTION(name, heading, answer_count)                                                      \
    static Raise raise_##name;                                                                     \
    TEST(answers, name)                                                                            \
    {                                                                                              \
        try_every_answer(raise_##name, heading, answer_count);                                     \
    }                                                                                              \
    static void raise_##name(FmWindow *window)

QUESTION(close_unsaved, "Save Changes?", 3)
{
    open_prop(window, "game.tap");
    edit_time(window, 501);
    driver_press("ctrl+w");
}

QUESTION(new_over_untitled, "Save Changes?", 3)
{
    edit_time(window, 501);
    driver_press("ctrl+n");
}

QUESTION(close_with_a_draft, "Discard What You Typed?", 2)
{
    driver_press("alt+3");
    GtkTextView *code = GTK_TEXT_VIEW(driver_find(window, "code"));
    gtk_text_buffer_insert_at_cursor(gtk_text_view_get_buffer(code), "{at 99", -1);
    gtk_window_close(GTK_WINDOW(window));
}

QUESTION(changed_on_disk, "File Has Changed", 3)
{
    open_prop(window, "game.tap");
    edit_time(window, 501);
    g_free(write_tape("game.tap", 502));
    driver_press("ctrl+w");
    driver_answer("Save");
}

QUESTION(revert, "Revert to the Saved File?", 2)
{
    open_prop(window, "game.tap");
    activate(window, "win.revert", NULL);
}

QUESTION(damaged, "“damaged.tap” Is Damaged", 2)
{
    g_autofree char *path = test_scratch_path("damaged.tap");
    drop(window, path);
}

QUESTION(failure, "Could Not Open “cut <&%s>.tap”", 1)
{
    g_autofree char *path = test_scratch_path("cut <&%s>.tap");
    drop(window, path);
}

QUESTION(take, "The chosen parts of “game.tap” will replace this game’s.", 2)
{
    g_autofree char *path = test_scratch_path("game.tap");
    activate(window, "win.take", NULL);
    driver_choose_file(path);
    driver_click(driver_find(driver_dialog("GtkCheckButton"), "GtkCheckButton"));
}

QUESTION(import_city, "FmCityDialog", 2)
{
    import_slope(window, "city");
}

QUESTION(import_screen, "FmScreenDialog", 2)
{
    import_slope(window, "screen");
}

QUESTION(export_patch, "Export a Patch", 3)
{
    open_prop(window, "game.tap");
    edit_time(window, 501);
    activate(window, "win.export-patch", NULL);
}

QUESTION(save_stamp, "Save as a Stamp", 2)
{
    driver_press("ctrl+a");
    driver_press("ctrl+b");
}

QUESTION(delete_stamp, "Delete “My Stamp”?", 2)
{
    raise_save_stamp(window);
    driver_answer("Save");
    driver_click(driver_find(driver_find(window, "FmStampPalette"), "remove"));
}

QUESTION(restore, "Restore Unsaved Changes?", 3)
{
    g_autofree char *path = test_scratch_path("game.tap");
    g_autoptr(RecoveryRecord) record = g_new0(RecoveryRecord, 1);
    record->file = read_tape(path);
    record->game = *game_file_game(record->file);
    RecoverySlot *slot = recovery_slot_new(NULL);
    g_assert_true(recovery_slot_write(slot, record, NULL));
    recovery_slot_release(slot);
    fm_recovery_offer(window);
}

static void wait_for_cancel(FmJob *job, GCancellable *cancellable, GError **error)
{
    while (!g_cancellable_set_error_if_cancelled(cancellable, error))
        g_usleep(1000);
}

static void assert_cancelled(FmJob *job, GtkWidget *owner, const GError *error)
{
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

QUESTION(progress, "Slow", 1)
{
    const FmJob job = {wait_for_cancel, assert_cancelled};
    fm_job_run(GTK_WIDGET(window), "Slow", g_memdup2(&job, sizeof job));
}

static void raise_move(FmWindow *window)
{
    open_prop(window, "real.tap");
    edit_time(window, 501);
    activate(window, "win.move-to-open", NULL);
}

TEST(answers, move_to_the_open_engine)
{
    g_autofree char *real = test_real_path("ANTATTCK.TAP");
    if (real)
        try_every_answer(raise_move, "Move to the Open Engine?", 2);
}
