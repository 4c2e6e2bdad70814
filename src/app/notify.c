#include "app/notify.h"

#include <glib/gi18n.h>

void fm_notify(GtkWidget *from, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    gtk_widget_activate_action(from, "win.notify", "s", text);
}

char *fm_sentence(const char *cause)
{
    GString *text = g_string_new(NULL);
    if (*cause) {
        g_string_append_unichar(text, g_unichar_totitle(g_utf8_get_char(cause)));
        g_string_append(text, g_utf8_next_char(cause));
        if (!strchr(".?!", text->str[text->len - 1]))
            g_string_append_c(text, '.');
    }
    return g_string_free(text, FALSE);
}

void fm_notify_error(GtkWidget *from, const GError *error, const char *heading_format, ...)
{
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    va_list arguments;
    va_start(arguments, heading_format);
    g_autofree char *heading = g_strdup_vprintf(heading_format, arguments);
    va_end(arguments);
    g_autofree char *body = fm_sentence(error->message);
    GtkWidget *dialog =
        adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(from)), heading, body);
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
    adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(dialog), "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

/* The dialog outlives its answer, which may destroy the parent that it still watches. */
static void leave_parent(GtkWindow *dialog)
{
    gtk_window_set_transient_for(dialog, NULL);
}

AdwMessageDialog *fm_ask(GtkWidget *from, const char *heading, const char *body,
                         const FmAnswer *answers, GCallback answered, gpointer data)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(from)), heading, body));
    adw_message_dialog_add_response(dialog, "cancel", _("_Cancel"));
    adw_message_dialog_set_close_response(dialog, "cancel");
    adw_message_dialog_set_default_response(dialog, "cancel");
    for (const FmAnswer *answer = answers; answer->id; answer++) {
        adw_message_dialog_add_response(dialog, answer->id, answer->label);
        adw_message_dialog_set_response_appearance(dialog, answer->id, answer->appearance);
        if (answer->appearance == ADW_RESPONSE_SUGGESTED)
            adw_message_dialog_set_default_response(dialog, answer->id);
    }
    g_signal_connect(dialog, "response", G_CALLBACK(leave_parent), NULL);
    g_signal_connect_swapped(dialog, "response", answered, data);
    gtk_window_present(GTK_WINDOW(dialog));
    return dialog;
}

static GtkWindow *ref_any_dialog(GtkWindow *parent)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
        if (gtk_window_get_transient_for(window) == parent)
            return g_steal_pointer(&window);
    }
    return NULL;
}

/* A menu that goes with its window keeps its grab, and so the keys of every other window. */
static void close_menus(GtkWidget *widget)
{
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        if (gtk_widget_get_mapped(child))
            close_menus(child);
    if (GTK_IS_POPOVER(widget))
        gtk_widget_set_visible(widget, FALSE);
}

void fm_close_dialogs(GtkWindow *parent)
{
    close_menus(GTK_WIDGET(parent));
    /* Cancelling one may bring up the next. */
    for (GtkWindow *dialog; (dialog = ref_any_dialog(parent)); g_object_unref(dialog)) {
        fm_close_dialogs(dialog);
        gtk_window_close(dialog);
        leave_parent(dialog);
    }
}
