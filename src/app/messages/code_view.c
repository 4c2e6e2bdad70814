#include "app/messages/code_view.h"

#include "app/notify.h"
#include "app/widget_drawing.h"
#include "game/abilities.h"
#include <glib/gi18n.h>

enum {
    MAX_LETTERS = 30000,        /* more than a whole bank of the longest codes */
    MAX_COLOURED_LETTERS = 3000 /* GTK's time for a line grows as the square of its tags */
};

struct _FmCodeView {
    GtkTextView parent;
    FmMessageEditor *editor;
    GtkTextTag *code, *unbroken, *warning, *fatal;
    int number;
    guint revision;
    bool syncing; /* one side is being made to follow the other */
};

G_DEFINE_FINAL_TYPE(FmCodeView, fm_code_view, GTK_TYPE_TEXT_VIEW)

static GtkTextBuffer *buffer_of(FmCodeView *self)
{
    return gtk_text_view_get_buffer(GTK_TEXT_VIEW(self));
}

static char *text_of(FmCodeView *self)
{
    char *text;
    g_object_get(buffer_of(self), "text", &text, NULL);
    return text;
}

static GtkTextIter iter_at(FmCodeView *self, int offset)
{
    GtkTextIter iter;
    gtk_text_buffer_get_iter_at_offset(buffer_of(self), &iter, offset);
    return iter;
}

static void tag(FmCodeView *self, GtkTextTag *tag, TextSpan span)
{
    const GtkTextIter start = iter_at(self, span.start), end = iter_at(self, span.end);
    gtk_text_buffer_apply_tag(buffer_of(self), tag, &start, &end);
}

/* By its braces, not by tokens, so that text which cannot be read keeps its colours. */
static void tag_codes(FmCodeView *self)
{
    int offset = 0, opened = -1;
    for (const char *at = self->editor->text; *at; at = g_utf8_next_char(at), offset++) {
        if (*at == '{')
            opened = opened >= 0 && opened == offset - 1 ? -1 : offset;
        if (*at == '}' && opened >= 0) {
            tag(self, self->code, (TextSpan){opened, offset + 1});
            tag(self, self->unbroken, (TextSpan){opened + 1, offset});
            opened = -1;
        }
    }
}

static void tag_all(FmCodeView *self)
{
    const GtkTextIter start = iter_at(self, 0), end = iter_at(self, -1);
    gtk_text_buffer_remove_all_tags(buffer_of(self), &start, &end);
    const GdkRGBA accent = fm_theme_colour(GTK_WIDGET(self), "accent_color", 1);
    g_object_set(self->code, "foreground-rgba", &accent, NULL);
    self->revision = self->editor->revision;
    if (gtk_text_iter_get_offset(&end) <= MAX_COLOURED_LETTERS)
        tag_codes(self);
    for (guint i = 0; i < self->editor->faults->len; i++) {
        const TextFault *fault = &g_array_index(self->editor->faults, TextFault, i);
        tag(self, fault->fatal ? self->fatal : self->warning, fault->span);
    }
    /* Has the text laid out now. GTK 4.8 warns if its height changes in the middle of a frame. */
    g_signal_emit_by_name(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self)), "value-changed");
}

static int offset_of_token(const GArray *tokens, guint index)
{
    return index ? message_token_at(tokens, index - 1)->span.end : 0;
}

/* A mark inside a code counts as after it. */
static guint token_of_mark(FmCodeView *self, GtkTextMark *mark)
{
    GtkTextIter iter;
    gtk_text_buffer_get_iter_at_mark(buffer_of(self), &iter, mark);
    const GArray *tokens = self->editor->composer.tokens;
    guint index = 0;
    const int offset = gtk_text_iter_get_offset(&iter);
    while (index < tokens->len && offset_of_token(tokens, index) < offset)
        index++;
    return index;
}

static bool selection_differs(FmCodeView *self, guint *anchor, guint *caret)
{
    *anchor = token_of_mark(self, gtk_text_buffer_get_selection_bound(buffer_of(self)));
    *caret = token_of_mark(self, gtk_text_buffer_get_insert(buffer_of(self)));
    const Composer *composer = &self->editor->composer;
    return self->editor->readable && (*anchor != composer->anchor || *caret != composer->caret);
}

/* Changes only what differs, to keep the scroll position. A selection that is to go on is never
 * empty meanwhile: on X11 that would give up the primary selection, whose echo clears the next. */
static void replace_text(FmCodeView *self, const char *text)
{
    g_autofree char *shown = text_of(self);
    glong old_end, new_end, start = 0;
    g_autofree gunichar *old = g_utf8_to_ucs4_fast(shown, -1, &old_end);
    g_autofree gunichar *new = g_utf8_to_ucs4_fast(text, -1, &new_end);
    while (start < MIN(old_end, new_end) && old[start] == new[start])
        start++;
    for (; start < MIN(old_end, new_end) && old[old_end - 1] == new[new_end - 1]; new_end--)
        old_end--;
    g_autofree char *middle = g_utf8_substring(text, start, new_end);
    GtkTextIter to = iter_at(self, old_end);
    gtk_text_buffer_insert(buffer_of(self), &to, middle, -1);
    if (self->editor->readable && self->editor->composer.anchor != self->editor->composer.caret) {
        const GtkTextIter first = iter_at(self, 0), last = iter_at(self, -1);
        gtk_text_buffer_select_range(buffer_of(self), &last, &first);
    }
    GtkTextIter from = iter_at(self, start);
    to = iter_at(self, old_end);
    gtk_text_buffer_delete(buffer_of(self), &from, &to);
}

static void follow_editor(FmCodeView *self)
{
    if (self->syncing)
        return;
    self->syncing = true;
    const bool same_message = self->number == self->editor->number;
    self->number = self->editor->number;
    if (!same_message)
        gtk_adjustment_set_value(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self)), 0);
    if (self->revision != self->editor->revision) {
        replace_text(self, self->editor->text);
        tag_all(self);
    }
    const Composer *composer = &self->editor->composer;
    guint anchor, caret;
    if (selection_differs(self, &anchor, &caret)) {
        const GtkTextIter bound =
            iter_at(self, offset_of_token(composer->tokens, composer->anchor));
        const GtkTextIter insert =
            iter_at(self, offset_of_token(composer->tokens, composer->caret));
        gtk_text_buffer_select_range(buffer_of(self), &insert, &bound);
        if (same_message)
            gtk_text_view_scroll_mark_onscreen(GTK_TEXT_VIEW(self),
                                               gtk_text_buffer_get_insert(buffer_of(self)));
    }
    self->syncing = false;
}

static void lead_editor(FmCodeView *self)
{
    if (self->syncing)
        return;
    self->syncing = true;
    g_autofree char *text = text_of(self);
    if (!g_str_equal(text, self->editor->text)) {
        fm_message_editor_set_text(self->editor, text);
        tag_all(self);
    }
    guint anchor, caret;
    if (selection_differs(self, &anchor, &caret)) {
        composer_select(&self->editor->composer, anchor, caret);
        fm_message_editor_changed(self->editor);
    }
    self->syncing = false;
}

static void on_mark_set(FmCodeView *self, const GtkTextIter *at, GtkTextMark *mark)
{
    /* Without the focus, a mark moves only when something else takes the primary selection. */
    if (!gtk_widget_is_focus(GTK_WIDGET(self)))
        return;
    if (mark == gtk_text_buffer_get_insert(buffer_of(self)) ||
        mark == gtk_text_buffer_get_selection_bound(buffer_of(self)))
        lead_editor(self);
}

/* A message is one line, so Enter, and the line ends in pasted text, are left out. What is
 * typed shows as the letters that the game will print. */
static void on_insert_text(GtkTextBuffer *buffer, GtkTextIter *at, const char *text, int length,
                           GtkWidget *view)
{
    if (gtk_text_buffer_get_char_count(buffer) + g_utf8_strlen(text, length) > MAX_LETTERS) {
        g_signal_stop_emission_by_name(buffer, "insert-text");
        fm_notify(view, _("The coded text cannot be longer than %d letters"), MAX_LETTERS);
        return;
    }
    g_autofree char *typed = g_strndup(text, length);
    g_autofree char *nearest =
        game_spell(fm_document_get_game(FM_CODE_VIEW(view)->editor->document), typed);
    g_autoptr(GString) line = g_string_new(nearest);
    g_string_replace(line, "\n", "", 0);
    if (FM_CODE_VIEW(view)->syncing || g_str_equal(line->str, typed))
        return;
    g_signal_stop_emission_by_name(buffer, "insert-text");
    gtk_text_buffer_insert(buffer, at, line->str, -1);
}

void fm_code_view_attach(FmCodeView *self, FmMessageEditor *editor)
{
    GtkTextBuffer *buffer = buffer_of(self);
    self->editor = g_object_ref(editor);
    g_signal_connect_object(editor, "changed", G_CALLBACK(follow_editor), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(buffer, "changed", G_CALLBACK(lead_editor), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(buffer, "mark-set", G_CALLBACK(on_mark_set), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(buffer, "insert-text", G_CALLBACK(on_insert_text), self, 0);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(tag_all),
                            self, G_CONNECT_SWAPPED);
}

static void fm_code_view_finalize(GObject *object)
{
    g_clear_object(&FM_CODE_VIEW(object)->editor);
    G_OBJECT_CLASS(fm_code_view_parent_class)->finalize(object);
}

static void fm_code_view_class_init(FmCodeViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = fm_code_view_finalize;
}

static void fm_code_view_init(FmCodeView *self)
{
    GtkTextBuffer *buffer = buffer_of(self);
    gtk_text_buffer_set_enable_undo(buffer, FALSE);
    self->code = gtk_text_buffer_create_tag(buffer, "code", NULL);
    self->unbroken = gtk_text_buffer_create_tag(buffer, "unbroken", "allow-breaks", FALSE, NULL);
    self->warning =
        gtk_text_buffer_create_tag(buffer, "warning", "underline", PANGO_UNDERLINE_SINGLE,
                                   "background", "rgba(229,165,10,0.3)", NULL);
    self->fatal = gtk_text_buffer_create_tag(buffer, "fatal", "underline", PANGO_UNDERLINE_ERROR,
                                             "background", "rgba(224,27,36,0.3)", NULL);
}
