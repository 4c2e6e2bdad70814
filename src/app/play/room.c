#include "app/play/room.h"

#define FIT_KEY "fm-room-fit"

static void report(GtkWidget *widget)
{
    GtkNative *window = gtk_widget_get_native(widget);
    const FmRoomFunc *fit = g_object_get_data(G_OBJECT(widget), FIT_KEY);
    gboolean beside;
    double shadow_x, shadow_y;
    if (!gtk_widget_get_realized(widget))
        return;
    g_object_get(window, "play-beside", &beside, NULL);
    /* The window's own width lags a frame behind its surface's. */
    gtk_native_get_surface_transform(window, &shadow_x, &shadow_y);
    (*fit)(widget,
           (FmRoom){gdk_surface_get_width(gtk_native_get_surface(window)) - 2 * (int)shadow_x,
                    beside});
}

static void on_realize(GtkWidget *widget)
{
    GtkNative *window = gtk_widget_get_native(widget);
    g_signal_connect_object(window, "notify::play-beside", G_CALLBACK(report), widget,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(gtk_native_get_surface(window), "notify::width", G_CALLBACK(report),
                            widget, G_CONNECT_SWAPPED);
    report(widget);
}

void fm_room_watch(GtkWidget *widget, FmRoomFunc fit)
{
    g_object_set_data_full(G_OBJECT(widget), FIT_KEY, g_memdup2(&fit, sizeof fit), g_free);
    g_signal_connect_after(widget, "realize", G_CALLBACK(on_realize), NULL);
}
