#include "app/window_room.h"

static void report(FmRoomWatch *watch)
{
    GtkNative *window = gtk_widget_get_native(watch->widget);
    gboolean beside;
    double shadow_x, shadow_y;
    g_object_get(window, "play-beside", &beside, NULL);
    /* The window's own width lags a frame behind its surface's. */
    gtk_native_get_surface_transform(window, &shadow_x, &shadow_y);
    const int width = gdk_surface_get_width(gtk_native_get_surface(window)) - 2 * (int)shadow_x;
    watch->fit(watch->widget, (FmRoom){width, beside});
}

static void on_realize(GtkWidget *widget, FmRoomWatch *watch)
{
    GtkNative *window = gtk_widget_get_native(widget);
    g_signal_connect_swapped(window, "notify::play-beside", G_CALLBACK(report), watch);
    g_signal_connect_swapped(gtk_native_get_surface(window), "notify::width", G_CALLBACK(report),
                             watch);
    report(watch);
}

static void on_unrealize(GtkWidget *widget, FmRoomWatch *watch)
{
    GtkNative *window = gtk_widget_get_native(widget);
    g_signal_handlers_disconnect_by_data(window, watch);
    g_signal_handlers_disconnect_by_data(gtk_native_get_surface(window), watch);
}

void fm_room_watch(FmRoomWatch *watch, GtkWidget *widget, FmRoomFunc fit)
{
    *watch = (FmRoomWatch){widget, fit};
    g_signal_connect_after(widget, "realize", G_CALLBACK(on_realize), watch);
    g_signal_connect(widget, "unrealize", G_CALLBACK(on_unrealize), watch);
}
