#include "app/messages/message_list.h"

#include "app/list_stop.h"
#include "app/reveal.h"
#include "config.h"
#include "game/message/events.h"
#include "game/message/text.h"
#include <glib/gi18n.h>

typedef struct {
    GtkWidget *row, *words, *draft_mark;
} Row;

struct _FmMessageList {
    AdwBin parent;
    FmMessageEditor *editor;
    GtkListBox *box;
    Row rows[OPEN_MESSAGE_COUNT]; /* each is made when it is first listed */
    MessageBank shown;
};

G_DEFINE_FINAL_TYPE(FmMessageList, fm_message_list, ADW_TYPE_BIN)

/* Its letters and counters, with a space between phrases. */
static char *words_of(const MessageBank *bank, int number)
{
    g_autoptr(GArray) tokens = message_tokens_decode(message_bank_body(bank, number));
    g_autoptr(GArray) words = message_tokens_new();
    for (guint i = 0; i < tokens->len; i++) {
        const MessageToken *token = message_token_at(tokens, i);
        const MessageToken space = {TOKEN_LETTER, .value = ' '};
        const bool spaced = !words->len || message_token_at(words, words->len - 1)->value == ' ';
        if (token->kind == TOKEN_AT || token->kind == TOKEN_LINE ||
            (token->kind == TOKEN_LETTER && token->value == ' '))
            g_array_append_vals(words, &space, !spaced);
        else if (token->kind == TOKEN_LETTER || token->kind == TOKEN_COUNTER)
            g_array_append_val(words, *token);
    }
    if (tokens->len && message_is_tune(number))
        return g_strdup_printf(ngettext("%u sound", "%u sounds", tokens->len), tokens->len);
    if (!words->len)
        return g_strdup(tokens->len ? _("No words") : _("Empty"));
    return message_tokens_to_text(words);
}

static Row new_row(int number)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(APP_RESOURCES "/messages/row.ui");
    g_autofree char *key = message_key(number);
    g_object_set(gtk_builder_get_object(builder, "number"), "label",
                 message_is_event(number) ? "" : key, NULL);
    g_object_set(gtk_builder_get_object(builder, "occasion"), "label", message_occasion(number),
                 NULL);
    return (Row){g_object_ref(GTK_WIDGET(gtk_builder_get_object(builder, "row"))),
                 GTK_WIDGET(gtk_builder_get_object(builder, "words")),
                 GTK_WIDGET(gtk_builder_get_object(builder, "draft_mark"))};
}

static int number_of(const FmMessageList *self, const GtkListBoxRow *row)
{
    int number = 1;
    while (self->rows[number - 1].row != (const GtkWidget *)row)
        number++;
    return number;
}

static void head_row(GtkListBoxRow *row, GtkListBoxRow *before, gpointer self)
{
    const int number = number_of(self, row);
    const char *text = number == MESSAGE_COUNT + 1     ? _("For Signs")
                       : number == MESSAGE_FIRST_EVENT ? _("Things and Chasers")
                       : number == MESSAGE_TITLE_TUNE  ? _("Beeper Tunes")
                                                       : NULL;
    if (text && !gtk_list_box_row_get_header(row))
        gtk_list_box_row_set_header(
            row, g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "css-classes",
                              (const char *[]){"heading", "message-group", NULL}, NULL));
}

static void follow_editor(FmMessageList *self)
{
    const FmMessageEditor *editor = self->editor;
    const bool stale = memcmp(&self->shown, &editor->known, sizeof self->shown) != 0;
    self->shown = editor->known;
    for (int i = 0, position = 0; i < OPEN_MESSAGE_COUNT; i++) {
        Row *row = &self->rows[i];
        const bool is_listed = fm_message_editor_lists(editor, i + 1), is_new = !row->row;
        if (is_new && !is_listed)
            continue;
        if (is_new) {
            *row = new_row(i + 1);
            gtk_list_box_insert(self->box, row->row, position);
            g_object_unref(row->row);
        }
        position++;
        gtk_widget_set_visible(row->row, is_listed);
        gtk_widget_set_visible(row->draft_mark, fm_message_editor_get_draft(editor, i + 1) != NULL);
        g_autofree char *words = stale || is_new ? words_of(&self->shown, i + 1) : NULL;
        if (words)
            gtk_inscription_set_text(GTK_INSCRIPTION(row->words), words);
    }
    gtk_list_box_select_row(self->box, GTK_LIST_BOX_ROW(self->rows[editor->number - 1].row));
}

static void on_row_selected(FmMessageList *self, GtkListBoxRow *row)
{
    if (!row)
        return;
    fm_reveal(GTK_WIDGET(row));
    if (number_of(self, row) != self->editor->number)
        fm_message_editor_set_number(self->editor, number_of(self, row));
}

void fm_message_list_attach(FmMessageList *self, FmMessageEditor *editor)
{
    self->editor = g_object_ref(editor);
    g_signal_connect_object(editor, "changed", G_CALLBACK(follow_editor), self, G_CONNECT_SWAPPED);
    g_signal_connect_swapped(self->box, "row-selected", G_CALLBACK(on_row_selected), self);
    fm_reveal_on_growth(GTK_WIDGET(self->box), fm_reveal_selected_row);
}

static void fm_message_list_finalize(GObject *object)
{
    g_clear_object(&FM_MESSAGE_LIST(object)->editor);
    G_OBJECT_CLASS(fm_message_list_parent_class)->finalize(object);
}

static void fm_message_list_class_init(FmMessageListClass *class)
{
    G_OBJECT_CLASS(class)->finalize = fm_message_list_finalize;
}

static void fm_message_list_init(FmMessageList *self)
{
    self->box = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->box), "navigation-sidebar");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->box), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Messages"), -1);
    adw_bin_set_child(ADW_BIN(self), g_object_new(FM_TYPE_LIST_STOP, "child", self->box, NULL));
    gtk_list_box_set_header_func(self->box, head_row, self, NULL);
}
