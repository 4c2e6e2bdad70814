/* Work that the user waits for, done off the window's thread. If it lasts, a dialog shows that it
 * is going on and offers to cancel it. */
#pragma once

#include <gtk/gtk.h>

typedef struct FmJob FmJob;

/* The first member of a struct from g_new0() that also holds the job's input and output. */
struct FmJob {
    /* On another thread. */
    void (*work)(FmJob *job, GCancellable *cancellable, GError **error);
    /* On the window's, unless the owner has left its window. `error` is NULL on success. */
    void (*done)(FmJob *job, GtkWidget *owner, const GError *error);
    /* Releases the struct's other members; optional. */
    void (*clear)(FmJob *job);
};

/* Takes `job`. With a NULL `title`, no dialog shows. */
void fm_job_run(GtkWidget *owner, const char *title, FmJob *job);

/* False once its window has closed, though a reference may keep both alive. */
gboolean fm_is_in_open_window(GtkWidget *widget);
