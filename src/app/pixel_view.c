#include "app/pixel_view.h"

#include "app/density.h"

struct _FmPixelView {
    GtkWidget parent;
    Picture *picture;
    int zoom;
};

G_DEFINE_FINAL_TYPE(FmPixelView, fm_pixel_view, GTK_TYPE_WIDGET)

enum { PROP_ZOOM = 1 };

void fm_paint_picture(cairo_t *cairo, const Picture *picture, const graphene_rect_t *bounds)
{
    /* A copy, because GTK records this drawing and plays it back after the picture has changed. */
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, picture->width, picture->height);
    memcpy(cairo_image_surface_get_data(surface), picture->pixels,
           sizeof(Colour) * picture->width * picture->height);
    cairo_surface_mark_dirty(surface);
    cairo_save(cairo);
    cairo_translate(cairo, bounds->origin.x, bounds->origin.y);
    cairo_scale(cairo, bounds->size.width / picture->width, bounds->size.height / picture->height);
    cairo_set_source_surface(cairo, surface, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(surface);
}

graphene_rect_t fm_pixel_view_get_bounds(FmPixelView *self)
{
    if (!self->picture)
        return *graphene_rect_zero();
    GtkWidget *widget = GTK_WIDGET(self);
    const int width = self->picture->width, height = self->picture->height;
    const double scale = fm_sharp_scale(widget, width, height);
    return fm_centre_sharply(widget, width * scale, height * scale);
}

static void fm_pixel_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    FmPixelView *self = FM_PIXEL_VIEW(widget);
    if (!self->picture)
        return;
    const graphene_rect_t bounds = fm_pixel_view_get_bounds(self);
    cairo_t *cairo = gtk_snapshot_append_cairo(snapshot, &bounds);
    fm_paint_picture(cairo, self->picture, &bounds);
    cairo_destroy(cairo);
}

static void fm_pixel_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                  int *minimum, int *natural, int *minimum_baseline,
                                  int *natural_baseline)
{
    const FmPixelView *self = FM_PIXEL_VIEW(widget);
    const Picture *picture = self->picture;
    *minimum_baseline = *natural_baseline = -1;
    *minimum = *natural =
        !picture ? 0
                 : self->zoom * (orientation == GTK_ORIENTATION_HORIZONTAL ? picture->width
                                                                           : picture->height);
}

static void fm_pixel_view_set_property(GObject *object, guint id, const GValue *value,
                                       GParamSpec *spec)
{
    FM_PIXEL_VIEW(object)->zoom = g_value_get_int(value);
    gtk_widget_queue_resize(GTK_WIDGET(object));
}

static void fm_pixel_view_finalize(GObject *object)
{
    g_clear_pointer(&FM_PIXEL_VIEW(object)->picture, picture_free);
    G_OBJECT_CLASS(fm_pixel_view_parent_class)->finalize(object);
}

static void fm_pixel_view_class_init(FmPixelViewClass *class)
{
    G_OBJECT_CLASS(class)->set_property = fm_pixel_view_set_property;
    G_OBJECT_CLASS(class)->finalize = fm_pixel_view_finalize;
    GTK_WIDGET_CLASS(class)->snapshot = fm_pixel_view_snapshot;
    GTK_WIDGET_CLASS(class)->measure = fm_pixel_view_measure;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
    g_object_class_install_property(
        G_OBJECT_CLASS(class), PROP_ZOOM,
        g_param_spec_int("zoom", NULL, NULL, 0, 64, 1, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void fm_pixel_view_init(FmPixelView *self)
{
    self->zoom = 1;
}

void fm_pixel_view_take_picture(FmPixelView *self, Picture *picture)
{
    const Picture *old = self->picture;
    const bool has_new_size =
        !old || !picture || old->width != picture->width || old->height != picture->height;
    if (has_new_size)
        gtk_widget_queue_resize(GTK_WIDGET(self));
    else if (memcmp(old->pixels, picture->pixels, sizeof(Colour) * old->width * old->height) != 0)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    g_clear_pointer(&self->picture, picture_free);
    self->picture = picture;
}

Picture *fm_pixel_view_get_picture(FmPixelView *self)
{
    return self->picture;
}
