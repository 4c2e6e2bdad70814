#include "app/shell/recovery.h"

#include "app/drafts.h"
#include "app/job.h"
#include "app/notify.h"
#include "app/shell/recovery_store.h"
#include "app/shell/window_private.h"
#include <glib/gi18n.h>

enum { WRITE_DELAY_MS = 1000 };

struct RecoveryKeeper {
    FmWindow *window;
    guint timer;
    GThreadPool *writer; /* one thread, so that writes and deletions keep their order */
    RecoverySlot *slot;  /* the writer's, once it has work */
    gboolean failing;    /* the writer's */
    GError *failure;     /* atomic: from the writer to the window */
};

typedef struct {
    RecoverySlot *slot;
    RecoveryRecord *record;
} Orphan;

/* Orphans on offer, one after another. */
typedef struct {
    FmWindow *window;
    GQueue orphans;
} Offer;

typedef struct {
    FmJob job;
    GQueue orphans;
} SearchJob;

static gboolean report_failure(gpointer window)
{
    RecoveryKeeper *keeper = FM_WINDOW(window)->recovery;
    g_autoptr(GError) error = keeper ? g_atomic_pointer_exchange(&keeper->failure, NULL) : NULL;
    if (error)
        fm_notify(window, _("Unsaved changes cannot be kept safe from a crash: %s"),
                  error->message);
    return G_SOURCE_REMOVE;
}

/* A record with no file means that nothing is unsaved. */
static void write_record(gpointer task, gpointer data)
{
    g_autoptr(RecoveryRecord) record = task;
    RecoveryKeeper *keeper = data;
    if (!record->file) {
        g_clear_pointer(&keeper->slot, recovery_slot_delete);
        return;
    }
    g_autoptr(GError) error = NULL;
    if (!keeper->slot)
        keeper->slot = recovery_slot_new(&error);
    const gboolean failing = !keeper->slot || !recovery_slot_write(keeper->slot, record, &error);
    if (failing && !keeper->failing &&
        g_atomic_pointer_compare_and_exchange(&keeper->failure, NULL, error)) {
        error = NULL;
        g_idle_add_full(G_PRIORITY_DEFAULT, report_failure, g_object_ref(keeper->window),
                        g_object_unref);
    }
    keeper->failing = failing;
}

static void keep_now(gpointer data)
{
    RecoveryKeeper *keeper = data;
    FmDocument *document = fm_window_get_document(keeper->window);
    const Game *shown = fm_document_get_game(document),
               *committed = fm_document_get_committed(document);
    /* A long drag is work too. */
    const gboolean dragging = game_diff(shown, committed) &&
                              game_file_accepts(fm_document_get_file(document), shown, NULL);
    RecoveryRecord *record = g_new0(RecoveryRecord, 1);
    record->drafts = fm_drafts_copy(fm_drafts_for(document));
    if (dragging || fm_document_is_modified(document) || g_hash_table_size(record->drafts)) {
        record->file = game_file_ref(fm_document_get_file(document));
        record->game = dragging ? *shown : *committed;
        record->time = g_get_real_time() / G_USEC_PER_SEC;
        fm_origin_set(&record->origin, fm_document_get_origin(document));
    }
    keeper->timer = 0;
    g_thread_pool_push(keeper->writer, record, NULL);
}

static void keep_soon(RecoveryKeeper *keeper)
{
    if (!keeper->timer)
        keeper->timer = g_timeout_add_once(WRITE_DELAY_MS, keep_now, keeper);
}

/* A save takes effect at once, so that a crash just after it offers nothing older. */
static void on_state_changed(RecoveryKeeper *keeper)
{
    if (fm_document_is_modified(fm_window_get_document(keeper->window))) {
        keep_soon(keeper);
        return;
    }
    g_clear_handle_id(&keeper->timer, g_source_remove);
    keep_now(keeper);
}

static void begin_in(FmWindow *window, RecoverySlot *slot)
{
    RecoveryKeeper *keeper = g_new0(RecoveryKeeper, 1);
    keeper->window = window;
    keeper->slot = slot;
    keeper->writer = g_thread_pool_new(write_record, keeper, 1, FALSE, NULL);
    window->recovery = keeper;
    g_signal_connect_swapped(fm_window_get_document(window), "changed", G_CALLBACK(keep_soon),
                             keeper);
    g_signal_connect_swapped(fm_window_get_document(window), "state-changed",
                             G_CALLBACK(on_state_changed), keeper);
    g_signal_connect_swapped(fm_drafts_for(fm_window_get_document(window)), "changed",
                             G_CALLBACK(keep_soon), keeper);
}

void fm_recovery_begin(FmWindow *window)
{
    begin_in(window, NULL);
}

void fm_recovery_end(FmWindow *window)
{
    g_autofree RecoveryKeeper *keeper = g_steal_pointer(&window->recovery);
    g_signal_handlers_disconnect_by_data(fm_window_get_document(window), keeper);
    g_signal_handlers_disconnect_by_data(fm_drafts_for(fm_window_get_document(window)), keeper);
    g_clear_handle_id(&keeper->timer, g_source_remove);
    g_thread_pool_free(keeper->writer, FALSE, TRUE);
    g_clear_pointer(&keeper->slot, recovery_slot_delete);
    g_clear_error(&keeper->failure);
}

static void orphan_free(gpointer data)
{
    Orphan *orphan = data;
    g_clear_pointer(&orphan->slot, recovery_slot_release);
    recovery_record_free(orphan->record);
    g_free(orphan);
}

/* The window takes over the slot, so the edits are never off the disk. */
static void restore(FmWindow *window, Orphan *orphan)
{
    FmDocument *document = fm_window_get_document(window);
    GFile *location = fm_document_get_origin(document)->location,
          *wanted = orphan->record->origin.location;
    g_autofree char *drafts = fm_window_describe_drafts(window);
    if (drafts || fm_document_is_modified(document) ||
        (location && !(wanted && g_file_equal(location, wanted))))
        window = fm_window_new(gtk_window_get_application(GTK_WINDOW(window)));
    fm_recovery_end(window);
    fm_document_replace(fm_window_get_document(window), orphan->record->file,
                        &orphan->record->origin, &orphan->record->game);
    fm_drafts_restore(fm_drafts_for(fm_window_get_document(window)), orphan->record->drafts);
    begin_in(window, g_steal_pointer(&orphan->slot));
    gtk_window_present(GTK_WINDOW(window));
    g_autofree char *restored = fm_window_describe_drafts(window);
    if (restored)
        fm_notify(GTK_WIDGET(window), "%s", restored);
}

static void offer_next(Offer *offer);

static void on_answer(Offer *offer, const char *response)
{
    Orphan *orphan = g_queue_pop_head(&offer->orphans);
    if (g_str_equal(response, "restore"))
        restore(offer->window, orphan);
    else if (g_str_equal(response, "discard"))
        recovery_slot_delete(g_steal_pointer(&orphan->slot));
    orphan_free(orphan);
    offer_next(offer);
}

static void offer_next(Offer *offer)
{
    const Orphan *orphan = g_queue_peek_head(&offer->orphans);
    if (!orphan) {
        g_free(offer);
        return;
    }
    const RecoveryRecord *record = orphan->record;
    g_autofree char *name = fm_origin_name(&record->origin, &record->game);
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(record->time);
    g_autofree char *when = time ? g_date_time_format(time, "%x %R") : g_strdup("?");
    g_autofree char *body = g_strdup_printf(
        _("Formicary stopped with unsaved changes to “%s”, last made on %s."), name, when);
    const FmAnswer answers[] = {{"discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
                                {"restore", _("_Restore"), ADW_RESPONSE_SUGGESTED},
                                {0}};
    AdwMessageDialog *dialog = fm_ask(GTK_WIDGET(offer->window), _("Restore Unsaved Changes?"),
                                      body, answers, G_CALLBACK(on_answer), offer);
    adw_message_dialog_set_response_label(dialog, "cancel", _("_Later"));
}

static void search_work(FmJob *job, GCancellable *cancellable, GError **error)
{
    g_autoptr(GPtrArray) slots = recovery_slot_claim_orphans();
    for (guint i = slots->len; i-- > 0;) {
        RecoveryRecord *record = recovery_slot_read(slots->pdata[i], *error ? NULL : error);
        if (!record)
            continue;
        Orphan *orphan = g_new(Orphan, 1);
        *orphan = (Orphan){g_ptr_array_steal_index(slots, i), record};
        g_queue_push_tail(&((SearchJob *)job)->orphans, orphan);
    }
}

static void search_done(FmJob *job, GtkWidget *owner, const GError *error)
{
    SearchJob *search = (SearchJob *)job;
    if (error)
        fm_notify(owner, _("Some unsaved changes were found but cannot be read: %s"),
                  error->message);
    Offer *offer = g_new(Offer, 1);
    *offer = (Offer){FM_WINDOW(owner), search->orphans};
    g_queue_init(&search->orphans);
    offer_next(offer);
}

static void search_clear(FmJob *job)
{
    g_queue_clear_full(&((SearchJob *)job)->orphans, orphan_free);
}

static void search(FmWindow *window)
{
    g_signal_handlers_disconnect_by_func(window, search, NULL);
    SearchJob *job = g_new0(SearchJob, 1);
    job->job = (FmJob){search_work, search_done, search_clear};
    fm_job_run(GTK_WIDGET(window), NULL, &job->job);
}

void fm_recovery_offer(FmWindow *window)
{
    if (gtk_widget_get_visible(GTK_WIDGET(window)))
        search(window);
    else
        g_signal_connect_after(window, "show", G_CALLBACK(search), NULL);
}
