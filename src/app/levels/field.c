#include "app/levels/field.h"

#include "app/notify.h"
#include "app/widget_state.h"
#include <glib/gi18n.h>

struct _FmField {
    GObject parent_instance;
    FmDocument *document;
    GtkWidget *editor;
    GObject *text_holder; /* has a "text" property */
    GtkLabel *counter;    /* may be NULL */
    FieldId id;
    char *known;   /* the game's value when the field last agreed with it */
    char *settled; /* the same, before the typing that is going on */
    char *problem;
    gboolean busy;
};

G_DEFINE_FINAL_TYPE(FmField, fm_field, G_TYPE_OBJECT)

static guint problem_changed;

static const char *draft_of(FmField *self)
{
    return fm_drafts_get(fm_drafts_for(self->document), self->id);
}

static void show_problem(FmField *self)
{
    const gboolean is_draft = draft_of(self) != NULL;
    if (!is_draft && !self->problem)
        return;
    g_autofree char *cause =
        is_draft ? fm_drafts_explain(fm_drafts_for(self->document), self->id) : NULL;
    g_free(self->problem);
    self->problem = is_draft ? fm_sentence(cause) : NULL;
    fm_set_css_class(self->editor, "error", is_draft);
    gtk_accessible_update_state(
        GTK_ACCESSIBLE(self->editor), GTK_ACCESSIBLE_STATE_INVALID,
        is_draft ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
    g_signal_emit(self, problem_changed, 0);
}

static char *typed_text(FmField *self)
{
    char *text;
    g_object_get(self->text_holder, "text", &text, NULL);
    return text;
}

static void show_length(FmField *self)
{
    if (!self->counter)
        return;
    g_autofree char *text = typed_text(self);
    const FieldLength length = field_length(self->id, fm_document_get_game(self->document), text);
    g_autofree char *words = g_strdup_printf(
        self->id.kind == FIELD_STORY ? ngettext("%d of %d line", "%d of %d lines", length.most)
                                     : "%d/%d",
        length.used, length.most);
    if (g_str_equal(words, gtk_label_get_text(self->counter)))
        return;
    gtk_label_set_text(self->counter, words);
    const char *style = length.used > length.most    ? "error"
                        : length.used == length.most ? "warning"
                                                     : "dim-label";
    gtk_widget_set_css_classes(GTK_WIDGET(self->counter),
                               (const char *[]){"caption", "numeric", style, NULL});
}

static gboolean commit(FmField *self, const char *text)
{
    Game game = *fm_document_get_committed(self->document);
    if (!field_write(self->id, &game, text, NULL) ||
        !game_file_accepts(fm_document_get_file(self->document), &game, NULL))
        return FALSE;
    g_autofree char *run = field_key(self->id);
    g_free(self->known);
    self->known = field_read(self->id, &game);
    self->busy = TRUE;
    fm_document_commit(self->document, &game, field_undo_label(self->id.kind), run);
    self->busy = FALSE;
    return TRUE;
}

static void store_text(FmField *self)
{
    if (self->busy)
        return;
    g_autofree char *text = typed_text(self);
    const gboolean stored = commit(self, text);
    /* The 1 that went in on the way to "1.5" was never meant. */
    if (!stored && (self->id.kind == FIELD_NUMBER || self->id.kind == FIELD_OWN_NUMBER))
        commit(self, self->settled);
    fm_drafts_set(fm_drafts_for(self->document), self->id, stored ? NULL : text);
    show_length(self);
    show_problem(self);
}

static void settle(FmField *self)
{
    g_free(self->settled);
    self->settled = g_strdup(self->known);
}

static void show_text(FmField *self)
{
    g_free(self->known);
    self->known = field_read(self->id, fm_document_get_game(self->document));
    settle(self);
    self->busy = TRUE;
    g_object_set(self->text_holder, "text", draft_of(self) ? draft_of(self) : self->known, NULL);
    self->busy = FALSE;
    show_length(self);
    show_problem(self);
}

FieldId fm_field_get_id(FmField *self)
{
    return self->id;
}

GtkWidget *fm_field_get_editor(FmField *self)
{
    return self->editor;
}

void fm_field_set_index(FmField *self, int index)
{
    if (self->id.index == index)
        return;
    self->id.index = index;
    show_text(self);
}

void fm_field_count_in(FmField *self, GtkLabel *label)
{
    self->counter = label;
    show_length(self);
}

void fm_field_refresh(FmField *self)
{
    if (self->busy)
        return;
    g_autofree char *value = field_read(self->id, fm_document_get_game(self->document));
    const gboolean draft_came_or_went = !draft_of(self) != !self->problem;
    if (draft_came_or_went || !g_str_equal(value, self->known))
        show_text(self);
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
    fm_drafts_set(fm_drafts_for(self->document), self->id, NULL);
    show_text(self);
    return TRUE;
}

static int stored_number(FmField *self)
{
    return levels_number(&fm_document_get_committed(self->document)->levels, self->id.index);
}

/* Return, a step or the focus going: what could be read is in the game already. */
static int on_spin_input(FmField *self, double *value)
{
    settle(self);
    *value = stored_number(self);
    return TRUE;
}

/* Only a step rewrites the text. GTK would also put the old number in place of a draft. */
static gboolean on_spin_output(FmField *self, GtkSpinButton *spin)
{
    const int value = gtk_spin_button_get_value_as_int(spin);
    if (value != stored_number(self)) {
        g_autofree char *text = g_strdup_printf("%d", value);
        gtk_editable_set_text(GTK_EDITABLE(spin), text);
        settle(self);
    }
    return TRUE;
}

static void follow_spin_button(FmField *self)
{
    g_signal_connect_object(self->editor, "input", G_CALLBACK(on_spin_input), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->editor, "output", G_CALLBACK(on_spin_output), self,
                            G_CONNECT_SWAPPED);
}

static void leave_undo_to_the_window(FmField *self)
{
    g_object_set(self->text_holder, "enable-undo", FALSE, NULL);
    if (!GTK_IS_EDITABLE(self->editor))
        return;
    /* An entry takes Ctrl+Z even then. */
    GtkWidget *text = GTK_WIDGET(gtk_editable_get_delegate(GTK_EDITABLE(self->editor)));
    gtk_widget_action_set_enabled(text, "text.undo", FALSE);
    gtk_widget_action_set_enabled(text, "text.redo", FALSE);
}

FmField *fm_field_new(FmDocument *document, GtkWidget *editor, FieldId id)
{
    FmField *self = g_object_new(FM_TYPE_FIELD, NULL);
    self->document = document;
    self->editor = editor;
    self->text_holder = GTK_IS_TEXT_VIEW(editor)
                            ? G_OBJECT(gtk_text_view_get_buffer(GTK_TEXT_VIEW(editor)))
                            : G_OBJECT(editor);
    self->id = id;
    leave_undo_to_the_window(self);
    show_text(self);
    if (GTK_IS_SPIN_BUTTON(editor))
        follow_spin_button(self);
    g_signal_connect_object(document, "interrupt", G_CALLBACK(settle), self, G_CONNECT_SWAPPED);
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
    g_signal_connect_object(focus, "leave", G_CALLBACK(settle), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(editor, focus);
    return self;
}

static void fm_field_finalize(GObject *object)
{
    FmField *self = FM_FIELD(object);
    g_free(self->known);
    g_free(self->settled);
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
