#include "app/worker.h"

/* Counted, because a thread may still be at work when the owner goes. */
struct FmWorker {
    gpointer owner, tool;
    GDestroyNotify free_tool;
    FmRequest *running;
    bool wanted;    /* the running request's answer */
    GList *waiting; /* by kind */
};

FmWorker *fm_worker_new(gpointer owner, gpointer tool, GDestroyNotify free_tool)
{
    FmWorker *worker = g_rc_box_new(FmWorker);
    *worker = (FmWorker){owner, tool, free_tool};
    return worker;
}

static void worker_clear(gpointer data)
{
    const FmWorker *worker = data;
    if (worker->tool)
        worker->free_tool(worker->tool);
}

static void request_free(gpointer data)
{
    FmRequest *request = data;
    request->clear(request);
    g_clear_object(&request->cancellable);
    g_free(request);
}

void fm_worker_cancel(FmWorker *worker)
{
    worker->wanted = false;
    if (worker->running)
        g_cancellable_cancel(worker->running->cancellable);
    g_clear_list(&worker->waiting, request_free);
}

void fm_worker_free(FmWorker *worker)
{
    fm_worker_cancel(worker);
    g_rc_box_release_full(worker, worker_clear);
}

bool fm_worker_is_busy(const FmWorker *worker)
{
    return worker->wanted || worker->waiting;
}

static void work_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const FmWorker *worker = data;
    GError *error = NULL;
    worker->running->work(worker->running, worker->tool, &error);
    if (error)
        g_task_return_error(task, error);
    else
        g_task_return_boolean(task, TRUE);
}

static void start_next(FmWorker *worker);

static void finish(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    g_task_propagate_boolean(G_TASK(result), &error);
    FmWorker *worker = data;
    FmRequest *request = g_steal_pointer(&worker->running);
    const bool wanted = worker->wanted;
    worker->wanted = false;
    start_next(worker);
    if (wanted)
        request->done(request, worker->owner, error);
    request_free(request);
    g_rc_box_release_full(worker, worker_clear);
}

static void start_next(FmWorker *worker)
{
    if (worker->running || !worker->waiting)
        return;
    worker->running = worker->waiting->data;
    worker->waiting = g_list_delete_link(worker->waiting, worker->waiting);
    worker->running->cancellable = g_cancellable_new();
    worker->wanted = true;
    g_autoptr(GTask) task = g_task_new(NULL, NULL, finish, g_rc_box_acquire(worker));
    g_task_set_task_data(task, worker, NULL);
    g_task_run_in_thread(task, work_in_thread);
}

static int compare_kinds(gconstpointer a, gconstpointer b)
{
    return ((const FmRequest *)a)->kind - ((const FmRequest *)b)->kind;
}

void fm_worker_submit(FmWorker *worker, FmRequest *request)
{
    GList *same = g_list_find_custom(worker->waiting, request, compare_kinds);
    if (same) {
        request_free(same->data);
        same->data = request;
    } else {
        worker->waiting = g_list_insert_sorted(worker->waiting, request, compare_kinds);
    }
    start_next(worker);
}
