#include "app/messages/message_row.h"

#include "config.h"
#include "game/message/events.h"
#include "game/message/text.h"
#include <glib/gi18n.h>

struct _FmMessageRow {
    GtkListBoxRow parent;
    int number;
    GtkLabel *key, *occasion;
    GtkInscription *words;
    GtkWidget *draft_mark;
};

G_DEFINE_FINAL_TYPE(FmMessageRow, fm_message_row, GTK_TYPE_LIST_BOX_ROW)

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

void fm_message_row_show_words(FmMessageRow *self, const MessageBank *bank)
{
    g_autofree char *words = words_of(bank, self->number);
    gtk_inscription_set_text(self->words, words);
}

void fm_message_row_mark_draft(FmMessageRow *self, bool has_draft)
{
    gtk_widget_set_visible(self->draft_mark, has_draft);
}

int fm_message_row_get_number(FmMessageRow *self)
{
    return self->number;
}

FmMessageRow *fm_message_row_new(int number)
{
    FmMessageRow *self = g_object_new(FM_TYPE_MESSAGE_ROW, NULL);
    g_autofree char *key = message_key(number);
    self->number = number;
    gtk_label_set_label(self->key, message_is_event(number) ? "" : key);
    gtk_label_set_label(self->occasion, message_occasion(number));
    return self;
}

static void fm_message_row_class_init(FmMessageRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/messages/row.ui");
    gtk_widget_class_bind_template_child(widget_class, FmMessageRow, key);
    gtk_widget_class_bind_template_child(widget_class, FmMessageRow, occasion);
    gtk_widget_class_bind_template_child(widget_class, FmMessageRow, words);
    gtk_widget_class_bind_template_child(widget_class, FmMessageRow, draft_mark);
}

static void fm_message_row_init(FmMessageRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
