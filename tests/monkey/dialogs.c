#include "monkey/dialogs.h"

#include "shell/tour.h"

static GPtrArray *list_windows(void)
{
    GListModel *toplevels = gtk_window_get_toplevels();
    GPtrArray *windows = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; i < g_list_model_get_n_items(toplevels); i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(toplevels, i);
        if (gtk_widget_get_mapped(window))
            g_ptr_array_add(windows, g_steal_pointer(&window));
    }
    return windows;
}

GPtrArray *dialogs_list_editors(void)
{
    GPtrArray *windows = list_windows();
    for (guint i = windows->len; i-- > 0;)
        if (!FM_IS_WINDOW(windows->pdata[i]))
            g_ptr_array_remove_index(windows, i);
    return windows;
}

GtkWindow *dialogs_top(void)
{
    g_autoptr(GPtrArray) windows = list_windows();
    for (guint i = windows->len; i-- > 0;)
        if (!FM_IS_WINDOW(windows->pdata[i]))
            return windows->pdata[i];
    return NULL;
}

GPtrArray *dialogs_list_answers(GtkWindow *question)
{
    GPtrArray *widgets = tour_list_widgets(question);
    for (guint i = widgets->len; i-- > 0;) {
        GtkWidget *widget = widgets->pdata[i];
        if (!GTK_IS_BUTTON(widget) || !gtk_widget_is_sensitive(widget) ||
            !gtk_widget_has_css_class(gtk_widget_get_parent(gtk_widget_get_parent(widget)),
                                      "response-area"))
            g_ptr_array_remove_index(widgets, i);
    }
    return widgets;
}

static gboolean is_gone(GWeakRef *reference)
{
    g_autoptr(GObject) object = g_weak_ref_get(reference);
    return !object;
}

void dialogs_close_all(void)
{
    for (;;) {
        g_autoptr(GPtrArray) editors = dialogs_list_editors();
        if (!editors->len)
            break;
        GWeakRef window;
        g_weak_ref_init(&window, editors->pdata[0]);
        fm_window_destroy(editors->pdata[0]);
        g_clear_pointer(&editors, g_ptr_array_unref);
        DRIVER_WAIT(is_gone(&window));
    }
    g_assert_null(dialogs_top());
}
