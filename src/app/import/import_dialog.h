/* A dialog that shows what an import will give, follows its controls, and commits that on Import.
 * A subclass's template sets "form". */
#pragma once

#include "app/document.h"
#include "app/worker.h"
#include "render/picture.h"
#include <adwaita.h>

/* What an import goes into. It owns its members. */
typedef struct {
    FmDocument *document;
    GameFile *file;
    char *name; /* of what is imported */
    Game *before;
    int city; /* the one that a city goes into */
} FmImportTarget;

/* Commits the parts in which `after` differs from the game before, unless another file has been
 * opened since, and says so in `window`. */
void fm_import_target_commit(const FmImportTarget *target, GtkWidget *window, const Game *after);
void fm_import_target_clear(FmImportTarget *target);

/* The room that a preview has. */
enum { FM_IMPORT_PREVIEW_WIDTH = 540, FM_IMPORT_PREVIEW_HEIGHT = 420 };

typedef struct FmImportTrial FmImportTrial;

/* The first member of a struct from g_new0() that also holds the state of the controls. */
struct FmImportTrial {
    FmRequest request;
    /* On another thread: imports into `game`, and fills in what is shown. */
    gboolean (*run)(FmImportTrial *trial, gpointer source, GError **error);
    GameFile *file;
    Game game;
    int city;
    Picture *preview;
    Picture *thumbnail; /* for the subclass to show; optional */
    char *remark;       /* in lower case; optional */
    bool is_warning;    /* the remark */
};

#define FM_TYPE_IMPORT_DIALOG fm_import_dialog_get_type()
G_DECLARE_DERIVABLE_TYPE(FmImportDialog, fm_import_dialog, FM, IMPORT_DIALOG, AdwWindow)

struct _FmImportDialogClass {
    AdwWindowClass parent_class;
    /* Optional: shows more of a trial that has run. */
    void (*show_trial)(FmImportDialog *self, const FmImportTrial *trial);
};

/* Takes `source`, which only trials may use from now on, and moves `target` in. */
void fm_import_dialog_present(FmImportDialog *self, GtkWindow *parent, FmImportTarget *target,
                              gpointer source, GDestroyNotify free_source);

/* Takes `trial`, whose `run` is set. Import commits the game of the last one. */
void fm_import_dialog_try(FmImportDialog *self, FmImportTrial *trial);

/* Whether the preview has yet to catch up with the controls. */
bool fm_import_dialog_is_busy(FmImportDialog *self);
