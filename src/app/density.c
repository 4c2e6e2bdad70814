#include "app/density.h"

#include <math.h>

static void lay_out_again(GtkWidget *widget)
{
    gtk_widget_queue_allocate(widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        lay_out_again(child);
}

/* GTK tells widgets only when the scale rounded up changes. A window on Wayland starts at that
 * whole number, and so would stay drawn for 2 on a display of 1.5. */
static void follow_scale(GdkSurface *surface, GtkNative *native)
{
    if (!g_signal_handler_find(surface, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, lay_out_again, NULL))
        g_signal_connect_object(surface, "notify::scale", G_CALLBACK(lay_out_again), native,
                                G_CONNECT_SWAPPED);
}

/* A GTK that draws at fractional scales gives its surfaces a "scale" property. */
double fm_density(GtkWidget *widget)
{
    GtkNative *native = gtk_widget_get_native(widget);
    GdkSurface *surface = native ? gtk_native_get_surface(native) : NULL;
    double density = gtk_widget_get_scale_factor(widget);
    if (surface && g_object_class_find_property(G_OBJECT_GET_CLASS(surface), "scale")) {
        g_object_get(surface, "scale", &density, NULL);
        follow_scale(surface, native);
    }
    return density;
}

graphene_point_t fm_snap_to_display(GtkWidget *widget, double x, double y)
{
    GtkNative *native = gtk_widget_get_native(widget);
    double across, down, frame_x, frame_y;
    if (!native ||
        !gtk_widget_translate_coordinates(widget, GTK_WIDGET(native), x, y, &across, &down))
        return GRAPHENE_POINT_INIT(x, y);
    gtk_native_get_surface_transform(native, &frame_x, &frame_y);
    const double pixel = 1 / fm_density(widget);
    return GRAPHENE_POINT_INIT(x - remainder(across + frame_x, pixel),
                               y - remainder(down + frame_y, pixel));
}

double fm_sharp_scale(GtkWidget *widget, int width, int height)
{
    const double density = fm_density(widget);
    const double fit = fmin(gtk_widget_get_width(widget) * density / width,
                            gtk_widget_get_height(widget) * density / height);
    return fmax(floor(fit), 1) / density;
}

graphene_rect_t fm_centre_sharply(GtkWidget *widget, double width, double height)
{
    const graphene_point_t corner =
        fm_snap_to_display(widget, floor((gtk_widget_get_width(widget) - width) / 2),
                           floor((gtk_widget_get_height(widget) - height) / 2));
    return GRAPHENE_RECT_INIT(corner.x, corner.y, width, height);
}
