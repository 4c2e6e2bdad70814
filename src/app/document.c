#include "app/document.h"

#include "app/files.h"
#include "game/charset.h"
#include <glib/gi18n.h>

struct _FmDocument {
    GObject parent;
    FmOpened opened;
    History *history;
    Game *shown; /* on the heap, because an instance may not pass 64 KB */
    Game *saved; /* NULL when no file holds this game */
    Showing showing;
    FmOrigin origin;
    GPtrArray *companions;
};

G_DEFINE_FINAL_TYPE(FmDocument, fm_document, G_TYPE_OBJECT)

typedef enum {
    CHANGED,
    INTERRUPT,
    REPLACED,
    REFUSED,
    RESELECT,
    SHOWING_CHANGED,
    STATE_CHANGED,
    SIGNAL_COUNT
} Signal;
static guint signals[SIGNAL_COUNT];

void fm_origin_clear(FmOrigin *origin)
{
    g_clear_object(&origin->location);
    g_free(origin->etag);
    *origin = (FmOrigin){0};
}

void fm_origin_set(FmOrigin *to, const FmOrigin *from)
{
    FmOrigin copy = *from;
    copy.location = from->location ? g_object_ref(from->location) : NULL;
    copy.etag = g_strdup(from->etag);
    fm_origin_clear(to);
    *to = copy;
}

static void fm_document_dispose(GObject *object)
{
    g_ptr_array_set_size(FM_DOCUMENT(object)->companions, 0);
    G_OBJECT_CLASS(fm_document_parent_class)->dispose(object);
}

static void fm_document_finalize(GObject *object)
{
    FmDocument *self = FM_DOCUMENT(object);
    g_ptr_array_unref(self->companions);
    fm_opened_clear(&self->opened);
    history_free(self->history);
    g_free(self->shown);
    g_free(self->saved);
    fm_origin_clear(&self->origin);
    G_OBJECT_CLASS(fm_document_parent_class)->finalize(object);
}

static guint new_signal(const char *name, GType argument)
{
    return g_signal_new(name, FM_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                        argument != G_TYPE_NONE, argument);
}

static void fm_document_class_init(FmDocumentClass *class)
{
    G_OBJECT_CLASS(class)->dispose = fm_document_dispose;
    G_OBJECT_CLASS(class)->finalize = fm_document_finalize;
    signals[CHANGED] = new_signal("changed", G_TYPE_UINT);
    signals[INTERRUPT] = new_signal("interrupt", G_TYPE_NONE);
    signals[REPLACED] = new_signal("replaced", G_TYPE_NONE);
    signals[REFUSED] = new_signal("refused", G_TYPE_STRING);
    signals[RESELECT] = new_signal("reselect", G_TYPE_POINTER);
    signals[SHOWING_CHANGED] = new_signal("showing-changed", G_TYPE_NONE);
    signals[STATE_CHANGED] = new_signal("state-changed", G_TYPE_NONE);
}

static void dismiss_companion(gpointer companion)
{
    g_object_run_dispose(companion);
    g_object_unref(companion);
}

static void fm_document_init(FmDocument *self)
{
    self->shown = g_new0(Game, 1);
    self->companions = g_ptr_array_new_with_free_func(dismiss_companion);
}

FmDocument *fm_document_new(GameFile *file)
{
    FmDocument *self = g_object_new(FM_TYPE_DOCUMENT, NULL);
    fm_document_replace(self, file, &(FmOrigin){0}, NULL);
    return self;
}

const Game *fm_document_get_game(FmDocument *self)
{
    return self->shown;
}

const Game *fm_document_get_committed(FmDocument *self)
{
    return history_current(self->history);
}

GameFile *fm_document_get_file(FmDocument *self)
{
    return self->opened.file;
}

bool fm_document_is_locked(FmDocument *self, GameParts part)
{
    return game_file_lock_reason(self->opened.file, part) != NULL;
}

FmOpened fm_document_copy_opened(FmDocument *self)
{
    FmOpened copy = {game_file_ref(self->opened.file), g_strdup(self->opened.name)};
    g_set_object(&copy.location, self->opened.location);
    return copy;
}

void fm_opened_clear(FmOpened *opened)
{
    g_clear_pointer(&opened->file, game_file_unref);
    g_clear_pointer(&opened->name, g_free);
    g_clear_object(&opened->location);
}

static void show(FmDocument *self, const Game *game, Showing showing)
{
    const GameParts parts = game_diff(self->shown, game);
    const bool turned = showing.level != self->showing.level || showing.city != self->showing.city;
    game_copy_parts(self->shown, game, parts);
    self->showing = showing;
    if (parts)
        g_signal_emit(self, signals[CHANGED], 0, parts);
    if (turned)
        g_signal_emit(self, signals[SHOWING_CHANGED], 0);
}

Showing fm_document_get_showing(FmDocument *self)
{
    return self->showing;
}

static void turn_to(FmDocument *self, Showing showing)
{
    if (showing.city != self->showing.city)
        fm_document_interrupt(self);
    show(self, self->shown, showing);
}

void fm_document_show_level(FmDocument *self, int level)
{
    turn_to(self, showing_of_level(self->shown, level));
}

void fm_document_show_city(FmDocument *self, int city)
{
    turn_to(self, showing_of_city(self->shown, city, self->showing.level));
}

const City *fm_document_get_city(FmDocument *self)
{
    return fm_document_city_in(self, self->shown);
}

const City *fm_document_get_committed_city(FmDocument *self)
{
    return &history_current(self->history)->cities[self->showing.city];
}

City *fm_document_city_in(FmDocument *self, Game *game)
{
    return &game->cities[self->showing.city];
}

void fm_document_preview(FmDocument *self, const Game *game)
{
    show(self, game, showing_after_edit(self->showing, self->shown, game));
}

void fm_document_cancel(FmDocument *self)
{
    fm_document_preview(self, history_current(self->history));
}

static void show_history(FmDocument *self)
{
    fm_document_cancel(self);
    g_signal_emit(self, signals[STATE_CHANGED], 0);
}

gboolean fm_document_commit(FmDocument *self, const Game *game, const char *label, const char *run)
{
    return fm_document_commit_selected(self, game, label, run, NULL);
}

gboolean fm_document_commit_selected(FmDocument *self, const Game *game, const char *label,
                                     const char *run, const SelectionChange *selections)
{
    g_autoptr(GError) error = NULL;
    if (game_file_accepts(self->opened.file, game, &error))
        history_push(self->history, game, label, run, selections);
    show_history(self);
    if (error)
        g_signal_emit(self, signals[REFUSED], 0, error->message);
    return !error;
}

void fm_document_interrupt(FmDocument *self)
{
    g_signal_emit(self, signals[INTERRUPT], 0);
    fm_document_cancel(self);
    history_end_run(self->history);
}

Game *fm_document_begin_edit(FmDocument *self)
{
    fm_document_interrupt(self);
    return g_memdup2(history_current(self->history), sizeof(Game));
}

static void show_step(FmDocument *self, const Selection *selection)
{
    /* A copy, since whoever hears of the change may commit. */
    g_autofree Selection *selected = g_memdup2(selection, sizeof *selection);
    const Game *game = history_current(self->history);
    show(self, game, showing_of_change(self->showing, self->shown, game));
    g_signal_emit(self, signals[STATE_CHANGED], 0);
    if (selected)
        g_signal_emit(self, signals[RESELECT], 0, selected);
}

void fm_document_undo(FmDocument *self)
{
    fm_document_interrupt(self);
    show_step(self, history_undo(self->history));
}

void fm_document_redo(FmDocument *self)
{
    fm_document_interrupt(self);
    show_step(self, history_redo(self->history));
}

const char *fm_document_get_undo_label(FmDocument *self)
{
    return history_undo_label(self->history);
}

const char *fm_document_get_redo_label(FmDocument *self)
{
    return history_redo_label(self->history);
}

GObject *fm_document_get_companion(FmDocument *self, GType type)
{
    for (guint i = 0; i < self->companions->len; i++)
        if (G_OBJECT_TYPE(self->companions->pdata[i]) == type)
            return self->companions->pdata[i];
    GObject *companion = g_object_new(type, "document", self, NULL);
    g_ptr_array_add(self->companions, companion);
    return companion;
}

char *fm_origin_name(const FmOrigin *origin, const Game *game)
{
    if (origin->location)
        return fm_file_name(origin->location);
    g_autofree char *title = g_strstrip(charset_decode(game->wording.text[WORDING_TITLE]));
    return g_strdup(*title ? title : _("Untitled"));
}

char *fm_document_get_name(FmDocument *self)
{
    return fm_origin_name(&self->origin, self->shown);
}

char *fm_document_get_stem(FmDocument *self)
{
    char *name = fm_document_get_name(self);
    char *dot = strrchr(name, '.');
    if (self->origin.location && dot && dot != name)
        *dot = '\0';
    return g_strdelimit(name, G_DIR_SEPARATOR_S, '-');
}

gboolean fm_document_is_modified(FmDocument *self)
{
    return !self->saved || game_diff(self->saved, history_current(self->history));
}

const FmOrigin *fm_document_get_origin(FmDocument *self)
{
    return &self->origin;
}

static void set_saved(FmDocument *self, const Game *game, const FmOrigin *origin)
{
    g_free(self->saved);
    self->saved = g_memdup2(game, sizeof *game);
    fm_origin_set(&self->origin, origin);
}

void fm_document_replace(FmDocument *self, GameFile *file, const FmOrigin *origin,
                         const Game *unsaved)
{
    g_signal_emit(self, signals[INTERRUPT], 0);
    game_file_ref(file);
    fm_opened_clear(&self->opened);
    g_clear_pointer(&self->history, history_free);
    self->opened.file = file;
    self->history = history_new(unsaved ? unsaved : game_file_game(file));
    *self->shown = *history_current(self->history);
    self->showing = showing_of_level(self->shown, 0);
    set_saved(self, unsaved ? NULL : self->shown, origin);
    self->opened.name = fm_document_get_name(self);
    g_set_object(&self->opened.location, self->origin.location);
    g_signal_emit(self, signals[REPLACED], 0);
    g_signal_emit(self, signals[CHANGED], 0, PART_ALL);
    g_signal_emit(self, signals[SHOWING_CHANGED], 0);
    g_signal_emit(self, signals[STATE_CHANGED], 0);
}

void fm_document_mark_saved(FmDocument *self, const Game *game, const FmOrigin *origin)
{
    set_saved(self, game, origin);
    g_signal_emit(self, signals[STATE_CHANGED], 0);
}
