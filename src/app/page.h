/* A page of the window, or a tab of the Look page. It is built when first shown, and has its
 * document when `constructed` runs. Its own actions go in a group named after it, such as "city".
 *
 * The window's actions, for any button or menu: win.import and win.export (the part's name, as on
 * the command line), win.play, win.play-beside, win.undo, win.redo. A text field that edits the
 * document should turn off its own undo, so that Ctrl+Z reaches the window. */
#pragma once

#include "app/commands.h"
#include "app/document.h"
#include <adwaita.h>

#define FM_TYPE_PAGE fm_page_get_type()
G_DECLARE_DERIVABLE_TYPE(FmPage, fm_page, FM, PAGE, AdwBin)

struct _FmPageClass {
    AdwBinClass parent_class;

    /* All of these are optional. */
    const FmCommand *commands; /* installed for the page, and listed in the shortcuts window */
    GameParts parts;           /* those that it edits; the window says when one is locked */

    /* Brings the page up to date. A hidden page hears of changes when it is next shown. */
    void (*refresh)(FmPage *self, GameParts parts);
    /* See FmDocument's signals. */
    void (*interrupt)(FmPage *self);
    void (*replaced)(FmPage *self);
    /* What it is looking at, such as its camera or its frame, for the program's next start. Keys
     * may be missing, and values may no longer fit the game. The page may not have a size yet. */
    void (*save_view)(FmPage *self, GVariantDict *view);
    void (*restore_view)(FmPage *self, GVariantDict *view);
    /* True if the page takes this dropped file; otherwise the window imports or opens it. */
    gboolean (*take_dropped)(FmPage *self, GFile *file);
};

typedef struct {
    const char *name;
    const char *title; /* untranslated */
    const char *icon;
    GType (*get_type)(void);
} FmPageKind;

/* With its commands installed. */
FmPage *fm_page_new(const FmPageKind *kind, FmDocument *document);

FmDocument *fm_page_get_document(FmPage *self);

/* These call the page's methods, if it has them. */
void fm_page_save_view(FmPage *self, GVariantDict *view);
void fm_page_restore_view(FmPage *self, GVariantDict *view);
gboolean fm_page_take_dropped(FmPage *self, GFile *file);

/* The document of the window that holds `widget`, or that its dialog or full screen lies over. NULL
 * once that window has gone. */
FmDocument *fm_document_of(GtkWidget *widget);

/* Turns the window that holds `from` to "city", "sprites", "look", "messages", "levels" or "play".
 */
FmPage *fm_page_show(GtkWidget *from, const char *name);
