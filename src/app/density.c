#include "app/density.h"

#include "app/widget_state.h"
#include <math.h>

/* A GTK that draws at fractional scales gives its surfaces a "scale" property. */
static gboolean has_scale(GdkSurface *surface)
{
    return surface && g_object_class_find_property(G_OBJECT_GET_CLASS(surface), "scale");
}

double fm_density(GtkWidget *widget)
{
    GtkNative *native = gtk_widget_get_native(widget);
    GdkSurface *surface = native ? gtk_native_get_surface(native) : NULL;
    double density = gtk_widget_get_scale_factor(widget);
    if (has_scale(surface))
        g_object_get(surface, "scale", &density, NULL);
    return density;
}

static void lay_out_again(GtkWidget *widget)
{
    gtk_widget_queue_allocate(widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        lay_out_again(child);
}

/* At a fractional scale, cairo takes thirty times as long over a window's blurred shadow as over
 * all that is in it, and in every frame. */
static void follow_scale(GtkWidget *native)
{
    fm_set_css_class(native, "plain-shadow",
                     fm_density(native) != gtk_widget_get_scale_factor(native) &&
                         GSK_IS_CAIRO_RENDERER(gtk_native_get_renderer(GTK_NATIVE(native))));
    lay_out_again(native);
}

static gboolean on_any_realize(GSignalInvocationHint *hint, guint count, const GValue *values,
                               gpointer unused)
{
    GtkWidget *widget = g_value_get_object(values);
    GdkSurface *surface = GTK_IS_NATIVE(widget) ? gtk_native_get_surface(GTK_NATIVE(widget)) : NULL;
    if (has_scale(surface)) {
        g_signal_connect_object(surface, "notify::scale", G_CALLBACK(follow_scale), widget,
                                G_CONNECT_SWAPPED);
        follow_scale(widget);
    }
    return TRUE;
}

void fm_follow_density(void)
{
    g_type_class_ref(GTK_TYPE_WIDGET); /* which makes its signals */
    g_signal_add_emission_hook(g_signal_lookup("realize", GTK_TYPE_WIDGET), 0, on_any_realize, NULL,
                               NULL);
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
