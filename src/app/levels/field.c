#include "app/levels/field.h"

#include "app/notify.h"
#include <glib/gi18n.h>

struct _FmField {
    GObject parent_instance;
    FmDocument *document;
    GtkWidget *editor;
    GObject *text_holder; /* has a "text" property */
    const FieldKind *kind;
    int index;
    char *known; /* the game's value when the field last agreed with it */
    char *problem;
    gboolean busy;
};

G_DEFINE_FINAL_TYPE(FmField, fm_field, G_TYPE_OBJECT)

static guint problem_changed;

static void set_problem(FmField *self, const GError *error)
{
    if (!error && !self->problem)
        return;
    g_free(self->problem);
    self->problem = error ? fm_sentence(error->message) : NULL;
    (error ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(self->editor, "error");
    gtk_accessible_update_state(GTK_ACCESSIBLE(self->editor), GTK_ACCESSIBLE_STATE_INVALID,
                                error ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE,
                                -1);
    g_signal_emit(self, problem_changed, 0);
}

static void store_text(FmField *self)
{
    if (self->busy)
        return;
    g_autofree char *text = NULL;
    g_object_get(self->text_holder, "text", &text, NULL);
    Game game = *fm_document_get_committed(self->document);
    g_autoptr(GError) error = NULL;
    if (self->kind->write(&game, self->index, text, &error) &&
        game_file_accepts(fm_document_get_file(self->document), &game, &error)) {
        g_autofree char *run = g_strdup_printf("%s %d", self->kind->undo_label, self->index);
        g_free(self->known);
        self->known = self->kind->read(&game, self->index);
        self->busy = TRUE;
        fm_document_commit(self->document, &game, _(self->kind->undo_label), run);
        self->busy = FALSE;
    }
    set_problem(self, error);
}

static void show_game(FmField *self)
{
    g_free(self->known);
    self->known = self->kind->read(fm_document_get_game(self->document), self->index);
    self->busy = TRUE;
    g_object_set(self->text_holder, "text", self->known, NULL);
    self->busy = FALSE;
    set_problem(self, NULL);
}

void fm_field_refresh(FmField *self)
{
    g_autofree char *value = self->kind->read(fm_document_get_game(self->document), self->index);
    if (!g_str_equal(value, self->known))
        show_game(self);
}

const char *fm_field_get_problem(FmField *self)
{
    return self->problem;
}

static void retry_draft(FmField *self)
{
    if (self->problem)
        store_text(self);
}

static gboolean on_key(FmField *self, guint keyval, guint keycode, GdkModifierType state)
{
    if (!self->problem || keyval != GDK_KEY_Escape)
        return FALSE;
    show_game(self);
    return TRUE;
}

FmField *fm_field_new(FmDocument *document, GtkWidget *editor, const FieldKind *kind, int index)
{
    FmField *self = g_object_new(FM_TYPE_FIELD, NULL);
    self->document = document;
    self->editor = editor;
    self->text_holder = GTK_IS_TEXT_VIEW(editor)
                            ? G_OBJECT(gtk_text_view_get_buffer(GTK_TEXT_VIEW(editor)))
                            : G_OBJECT(editor);
    self->kind = kind;
    self->index = index;
    g_object_set(self->text_holder, "enable-undo", FALSE, NULL);
    show_game(self);
    /* A buffer reports a paste over a selection as two changes, of which the first would fit. */
    g_signal_connect_object(self->text_holder,
                            GTK_IS_TEXT_VIEW(editor) ? "end-user-action" : "changed",
                            G_CALLBACK(store_text), self, G_CONNECT_SWAPPED);

    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_object(keys, "key-pressed", G_CALLBACK(on_key), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(editor, keys);

    /* A draft that had no room may have some by the time that the user comes back to it. */
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_object(focus, "enter", G_CALLBACK(retry_draft), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(editor, focus);
    return self;
}

static void fm_field_finalize(GObject *object)
{
    FmField *self = FM_FIELD(object);
    g_free(self->known);
    g_free(self->problem);
    G_OBJECT_CLASS(fm_field_parent_class)->finalize(object);
}

static void fm_field_class_init(FmFieldClass *class)
{
    G_OBJECT_CLASS(class)->finalize = fm_field_finalize;
    problem_changed = g_signal_new("problem-changed", FM_TYPE_FIELD, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void fm_field_init(FmField *self)
{
}
