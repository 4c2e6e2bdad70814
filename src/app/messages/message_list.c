#include "app/messages/message_list.h"

#include "app/list_stop.h"
#include "app/messages/message_row.h"
#include "app/reveal.h"
#include "game/message/events.h"
#include <glib/gi18n.h>

struct _FmMessageList {
    AdwBin parent;
    FmMessageEditor *editor;
    GtkListBox *box;
    FmMessageRow *rows[OPEN_MESSAGE_COUNT]; /* each is made when it is first listed */
    MessageBank shown;
};

G_DEFINE_FINAL_TYPE(FmMessageList, fm_message_list, ADW_TYPE_BIN)

static void head_row(GtkListBoxRow *row, GtkListBoxRow *before, gpointer unused)
{
    const int number = fm_message_row_get_number(FM_MESSAGE_ROW(row));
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
        const bool is_listed = fm_message_editor_lists(editor, i + 1), is_new = !self->rows[i];
        if (is_new && !is_listed)
            continue;
        if (is_new) {
            self->rows[i] = fm_message_row_new(i + 1);
            gtk_list_box_insert(self->box, GTK_WIDGET(self->rows[i]), position);
        }
        position++;
        gtk_widget_set_visible(GTK_WIDGET(self->rows[i]), is_listed);
        fm_message_row_mark_draft(self->rows[i], fm_message_editor_get_draft(editor, i + 1));
        if (stale || is_new)
            fm_message_row_show_words(self->rows[i], &self->shown);
    }
    gtk_list_box_select_row(self->box, GTK_LIST_BOX_ROW(self->rows[editor->number - 1]));
}

static void on_row_selected(FmMessageList *self, GtkListBoxRow *row)
{
    if (!row)
        return;
    fm_reveal(GTK_WIDGET(row));
    const int number = fm_message_row_get_number(FM_MESSAGE_ROW(row));
    if (number != self->editor->number)
        fm_message_editor_set_number(self->editor, number);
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
    gtk_list_box_set_header_func(self->box, head_row, NULL, NULL);
}
