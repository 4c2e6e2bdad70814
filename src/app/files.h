/* Choosing and writing files from the window. Failures are told to the user. */
#pragma once

#include "render/picture.h"
#include <gtk/gtk.h>

typedef struct {
    const char *name;       /* translated */
    const char *extensions; /* without dots, with spaces between */
} FmFileKind;

/* The chooser's callback, which is not called if the user cancels. */
typedef void FmFileChosen(GtkWidget *owner, GFile *file);

/* `kinds` ends with a NULL name. Every chooser opens in the document's folder, or for an untitled
 * one in the folder last used. */
void fm_ask_to_open(GtkWidget *owner, const char *title, const FmFileKind *kinds,
                    FmFileChosen *chosen);

/* `suggested_name` is of the first kind. The name gets the extension of the kind chosen, unless
 * that of another is typed. */
void fm_ask_to_save(GtkWidget *owner, const char *title, const FmFileKind *kinds,
                    const char *suggested_name, FmFileChosen *chosen);

void fm_ask_for_folder(GtkWidget *owner, const char *title, FmFileChosen *chosen);

/* For all but tapes. It never replaces a game (game_file/output.h). */
void fm_write_file(GtkWidget *owner, GFile *file, GBytes *bytes);
/* As a PNG. Takes `picture`. */
void fm_write_picture(GtkWidget *owner, GFile *file, Picture *picture);

/* For bytes that are slow to make: `make` runs on another thread. Takes `source`. */
typedef GBytes *FmMakeBytes(gpointer source, GCancellable *cancellable, GError **error);
void fm_make_file(GtkWidget *owner, const char *title, GFile *file, FmMakeBytes *make,
                  gpointer source, GDestroyNotify free_source);

/* Says so, and what was typed but is not in the file. */
void fm_notify_saved(GtkWidget *owner, const char *name);

/* The last part of its path, fit to show. */
char *fm_file_name(GFile *file);
