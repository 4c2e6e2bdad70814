/* Small changes to a widget that GTK has no one call for. */
#pragma once

#include <gtk/gtk.h>

static inline void fm_set_css_class(gpointer widget, const char *name, bool has_it)
{
    if (has_it)
        gtk_widget_add_css_class(widget, name);
    else
        gtk_widget_remove_css_class(widget, name);
}

/* With a NULL `text`, the label hides. */
static inline void fm_show_text(GtkLabel *label, const char *text)
{
    if (text)
        gtk_label_set_label(label, text);
    gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
}

/* For widgets that are made by the dozen. Whenever a visible one gets a tooltip, GTK waits for the
 * display to say where the pointer is, even if the widget is in no window. */
static inline void fm_set_tooltip(GtkWidget *widget, const char *text)
{
    const bool can_hide = gtk_widget_get_visible(widget) && !gtk_widget_get_root(widget);
    if (can_hide)
        gtk_widget_set_visible(widget, FALSE);
    gtk_widget_set_tooltip_text(widget, text);
    if (can_hide)
        gtk_widget_set_visible(widget, TRUE);
}

/* For a control with no words of its own: its tooltip, and what a screen reader calls it. */
static inline void fm_set_name(GtkWidget *widget, const char *name)
{
    fm_set_tooltip(widget, name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}
