/* The game that a window edits: its value, its history and the file that it came from.
 *
 * To edit, change what fm_document_begin_edit() gives and commit it. A drag previews a changed copy
 * of fm_document_get_committed() at each motion and commits or cancels at its end, as one step.
 *
 * Signals:
 *   changed (guint GameParts)  fm_document_get_game() differs: a preview, an undo, a new file
 *   interrupt ()               undo, save or a page switch is coming: commit or cancel any drag
 *   replaced ()                another file is open; comes just before its `changed`
 *   refused (const char *)     an edit did not fit; the window tells the user why
 *   reselect (const Selection *)  after an undo or redo: what was selected in the city then
 *   showing-changed ()         another level or city is on show; comes after any `changed`
 *   state-changed ()           the name, the history or being modified may have changed */
#pragma once

#include "formats/game_file.h"
#include "game/showing.h"
#include "game/whole/history.h"

#define FM_TYPE_DOCUMENT fm_document_get_type()
G_DECLARE_FINAL_TYPE(FmDocument, fm_document, FM, DOCUMENT, GObject)

/* Where a document came from, or was last saved. */
typedef struct {
    GFile *location; /* NULL for an untitled one */
    char *etag;
    gboolean overwritable; /* false for a snapshot, zip or recording */
    TapeFormat format;
} FmOrigin;

/* What was opened, which later saves do not change. */
typedef struct {
    GameFile *file;
    char *name;
    GFile *location; /* NULL for an untitled one */
} FmOpened;

FmDocument *fm_document_new(GameFile *file);

/* With any preview. Copy it to keep it or to hand it to a thread. */
const Game *fm_document_get_game(FmDocument *self);
const Game *fm_document_get_committed(FmDocument *self);

/* The level and the city on show, which every page shares. Choosing them is no edit. Both exist in
 * fm_document_get_game(), and undo and redo turn to what they changed. */
Showing fm_document_get_showing(FmDocument *self);
void fm_document_show_level(FmDocument *self, int level);
void fm_document_show_city(FmDocument *self, int city);

/* The city on show: with any preview, and in a copy of the game that is being edited. */
const City *fm_document_get_city(FmDocument *self);
const City *fm_document_get_committed_city(FmDocument *self);
City *fm_document_city_in(FmDocument *self, Game *game);

/* Whether what was opened keeps this part from being edited. */
bool fm_document_is_locked(FmDocument *self, GameParts part);

/* What was opened: with the game, all that a tape is built from. */
GameFile *fm_document_get_file(FmDocument *self);
FmOpened fm_document_copy_opened(FmDocument *self);
void fm_opened_clear(FmOpened *opened);

void fm_document_preview(FmDocument *self, const Game *game);
void fm_document_cancel(FmDocument *self);

/* One undo step, named by the translated `label`. Commits in a row with the same non-NULL `run`
 * (a field's name, say) join. A game that cannot be saved is refused, and any preview cancelled. */
gboolean fm_document_commit(FmDocument *self, const Game *game, const char *label, const char *run);
/* The same, for an edit of the city's selection, which undo and redo then bring back. */
gboolean fm_document_commit_selected(FmDocument *self, const Game *game, const char *label,
                                     const char *run, const SelectionChange *selections);

/* Ends any drag and any run of commits. */
void fm_document_interrupt(FmDocument *self);
/* Interrupts, and returns a copy of the committed game to change, commit and free. */
Game *fm_document_begin_edit(FmDocument *self);

void fm_document_undo(FmDocument *self);
void fm_document_redo(FmDocument *self);
const char *fm_document_get_undo_label(FmDocument *self);
const char *fm_document_get_redo_label(FmDocument *self);

/* The document's one object of `type`, such as its player or checker. It is made on first use,
 * with its "document" property set, which it must not ref, and is disposed with the document. */
GObject *fm_document_get_companion(FmDocument *self, GType type);

/* The file's name, or the game's title; and the same without an extension, for naming exports. */
char *fm_document_get_name(FmDocument *self);
char *fm_document_get_stem(FmDocument *self);

gboolean fm_document_is_modified(FmDocument *self);
const FmOrigin *fm_document_get_origin(FmDocument *self);

/* Starts afresh on `file`. With `unsaved`, that is the game, and it counts as modified. */
void fm_document_replace(FmDocument *self, GameFile *file, const FmOrigin *origin,
                         const Game *unsaved);
void fm_document_mark_saved(FmDocument *self, const Game *game, const FmOrigin *origin);

void fm_origin_set(FmOrigin *to, const FmOrigin *from);
void fm_origin_clear(FmOrigin *origin);
char *fm_origin_name(const FmOrigin *origin, const Game *game);
