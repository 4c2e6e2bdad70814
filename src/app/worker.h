/* Keeps something up to date off the window's thread, one request at a time. Of the requests of
 * one kind that come while it is busy, only the last is done. For work that the user waits for and
 * may cancel, see job.h. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

typedef struct FmWorker FmWorker;
typedef struct FmRequest FmRequest;

/* The first member of a struct from g_new0() that also holds the request's input and output. */
struct FmRequest {
    /* On another thread, which has the worker's `tool` to itself meanwhile. */
    void (*work)(FmRequest *request, gpointer tool, GError **error);
    /* On the window's, unless the worker was cancelled or freed. `error` is NULL on success. */
    void (*done)(FmRequest *request, gpointer owner, const GError *error);
    /* Releases the struct's other members. */
    void (*clear)(FmRequest *request);
    int kind;                  /* the lowest that waits goes first */
    GCancellable *cancellable; /* set by the worker; long work may stop when it is cancelled */
};

/* Takes `tool`, which may be NULL. */
FmWorker *fm_worker_new(gpointer owner, gpointer tool, GDestroyNotify free_tool);
/* Does not wait for the thread. */
void fm_worker_free(FmWorker *worker);

/* Takes `request`. */
void fm_worker_submit(FmWorker *worker, FmRequest *request);

/* No answer will come to the requests so far. */
void fm_worker_cancel(FmWorker *worker);

/* Whether an answer is still to come. */
bool fm_worker_is_busy(const FmWorker *worker);
