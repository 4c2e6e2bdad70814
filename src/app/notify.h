/* Telling or asking the user something. All text is plain, never markup. */
#pragma once

#include <adwaita.h>

/* A passing note at the foot of the window that holds `from`. */
void fm_notify(GtkWidget *from, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A dialog: the heading, then the error's cause. Says nothing of work that was cancelled. */
void fm_notify_error(GtkWidget *from, const GError *error, const char *heading_format, ...)
    G_GNUC_PRINTF(3, 4);

typedef struct {
    const char *id;
    const char *label;
    AdwResponseAppearance appearance; /* a suggested answer is the default */
} FmAnswer;

/* A question with Cancel, whose id is "cancel", and `answers`, which end at a NULL id. Calls
 * answered(data, id) once, which may close the window. */
AdwMessageDialog *fm_ask(GtkWidget *from, const char *heading, const char *body,
                         const FmAnswer *answers, GCallback answered, gpointer data);

/* Cancels every menu and dialog over `parent`, which is about to go. */
void fm_close_dialogs(GtkWindow *parent);

/* A library's lower-case cause, as a sentence. */
char *fm_sentence(const char *cause);
