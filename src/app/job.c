#include "app/job.h"

#include <adwaita.h>
#include <glib/gi18n.h>

enum { PATIENCE_MS = 300 };

typedef struct {
    FmJob *job;
    GtkWidget *owner;
    GtkWindow *dialog; /* weak */
    char *title;
    GCancellable *cancellable;
    guint timer;
} Run;

gboolean fm_is_in_open_window(GtkWidget *widget)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkRoot) window = g_list_model_get_item(windows, i);
        if (window == gtk_widget_get_root(widget))
            return TRUE;
    }
    return FALSE;
}

static void show_progress(gpointer data)
{
    Run *run = data;
    run->timer = 0;
    if (!fm_is_in_open_window(run->owner))
        return;
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(run->owner));
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(window, run->title, NULL));
    adw_message_dialog_set_extra_child(
        dialog, g_object_new(GTK_TYPE_SPINNER, "spinning", TRUE, "height-request", 32, NULL));
    adw_message_dialog_add_response(dialog, "close", _("_Cancel"));
    g_signal_connect_object(dialog, "response", G_CALLBACK(g_cancellable_cancel), run->cancellable,
                            G_CONNECT_SWAPPED);
    gtk_widget_set_visible(GTK_WIDGET(window), TRUE);
    g_set_weak_pointer(&run->dialog, GTK_WINDOW(dialog));
    gtk_window_present(run->dialog);
}

static void work_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    FmJob *job = data;
    GError *error = NULL;
    /* For readers too deep down to be handed it. */
    g_cancellable_push_current(cancellable);
    job->work(job, cancellable, &error);
    g_cancellable_pop_current(cancellable);
    if (error)
        g_task_return_error(task, error);
    else
        g_task_return_boolean(task, TRUE);
}

static void finish(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autofree Run *run = data;
    g_autoptr(GError) error = NULL;
    g_task_propagate_boolean(G_TASK(result), &error);
    g_clear_handle_id(&run->timer, g_source_remove);
    if (run->dialog)
        gtk_window_destroy(run->dialog);
    if (fm_is_in_open_window(run->owner))
        run->job->done(run->job, run->owner, error);
    if (run->job->clear)
        run->job->clear(run->job);
    g_free(run->job);
    g_free(run->title);
    g_clear_weak_pointer(&run->dialog);
    g_object_unref(run->cancellable);
    g_object_unref(run->owner);
    g_application_release(g_application_get_default());
}

void fm_job_run(GtkWidget *owner, const char *title, FmJob *job)
{
    Run *run = g_new0(Run, 1);
    run->job = job;
    run->owner = g_object_ref(owner);
    run->title = g_strdup(title);
    run->cancellable = g_cancellable_new();
    if (title)
        run->timer = g_timeout_add_once(PATIENCE_MS, show_progress, run);

    /* The program must not end in the middle of a write. */
    g_application_hold(g_application_get_default());
    g_autoptr(GTask) task = g_task_new(NULL, run->cancellable, finish, run);
    /* Work that got done in spite of a late cancel is reported as done. */
    g_task_set_check_cancellable(task, FALSE);
    g_task_set_task_data(task, job, NULL);
    g_task_run_in_thread(task, work_in_thread);
}
