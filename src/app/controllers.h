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

/* `signal` is "pressed" or "released". */
static inline void fm_handle_clicks(GtkWidget *widget, guint button, const char *signal,
                                    GCallback handler)
{
    GtkGesture *click = gtk_gesture_click_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), button);
    g_signal_connect_swapped(click, signal, handler, widget);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(click));
}

/* `left` may be NULL. */
static inline void fm_handle_motion(GtkWidget *widget, GCallback moved, GCallback left)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", moved, widget);
    if (left)
        g_signal_connect_swapped(motion, "leave", left, widget);
    gtk_widget_add_controller(widget, motion);
}

/* `released` may be NULL. */
static inline void fm_handle_keys(GtkWidget *widget, GCallback pressed, GCallback released)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", pressed, widget);
    if (released)
        g_signal_connect_swapped(keys, "key-released", released, widget);
    gtk_widget_add_controller(widget, keys);
}

/* `signal` is "enter" or "leave". The handler takes `object` first, for as long as that lives. */
static inline void fm_handle_focus(GtkWidget *widget, const char *signal, GCallback handler,
                                   gpointer object)
{
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_object(focus, signal, handler, object, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(widget, focus);
}
