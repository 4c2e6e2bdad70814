/* Event controllers whose handlers take the widget first, and the controller last. */
#pragma once

#include <gtk/gtk.h>

/* A `button` of 0 means any. */
static inline GtkGesture *fm_handle_drags(GtkWidget *widget, guint button, GCallback begin,
                                          GCallback update, GCallback end)
{
    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), button);
    g_signal_connect_swapped(drag, "drag-begin", begin, widget);
    g_signal_connect_swapped(drag, "drag-update", update, widget);
    g_signal_connect_swapped(drag, "drag-end", end, widget);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
    return drag;
}
