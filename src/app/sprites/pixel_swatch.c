#include "app/sprites/pixel_swatch.h"

#include "game/sprite_edit/dither.h"
#include <math.h>

struct _FmPixelSwatch {
    GtkWidget parent;
    Pixel pixel;
    Dither dither;
};

G_DEFINE_FINAL_TYPE(FmPixelSwatch, fm_pixel_swatch, GTK_TYPE_WIDGET)

enum { PROP_PIXEL = 1, PROP_DITHER };
enum { PATTERN_DOTS = 8 };

static void fill_box(cairo_t *cairo, double grey, double x, double y, double side)
{
    cairo_set_source_rgb(cairo, grey, grey, grey);
    cairo_rectangle(cairo, x, y, side, side);
    cairo_fill(cairo);
}

void fm_draw_pixel_state(cairo_t *cairo, Pixel pixel, double x, double y, double side)
{
    static const double greys[] = {[PIXEL_PAPER] = 1, [PIXEL_CLEAR] = 0.72}, chequer = 0.62;
    const double half = floor(side / 2), margin = floor(side * 0.38);
    fill_box(cairo, pixel == PIXEL_INK ? 0 : greys[pixel], x, y, side);
    if (pixel == PIXEL_CLEAR) {
        fill_box(cairo, chequer, x, y, half);
        fill_box(cairo, chequer, x + half, y + half, side - half);
    } else if (pixel == PIXEL_INK_UNMASKED) {
        fill_box(cairo, 1, x + margin, y + margin, side - 2 * margin);
    }
}

static void fm_pixel_swatch_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    const int side = gtk_widget_get_width(widget);
    cairo_t *cairo = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, side, side));
    const FmPixelSwatch *self = FM_PIXEL_SWATCH(widget);
    const int dots = self->dither ? PATTERN_DOTS : 1, dot = side / dots;
    for (int y = 0; y < dots; y++)
        for (int x = 0; x < dots; x++)
            fm_draw_pixel_state(cairo, dither_pixel(self->dither, self->pixel, x, y), x * dot,
                                y * dot, dot);
    cairo_destroy(cairo);
}

static void fm_pixel_swatch_set_property(GObject *object, guint id, const GValue *value,
                                         GParamSpec *spec)
{
    if (id == PROP_PIXEL)
        FM_PIXEL_SWATCH(object)->pixel = g_value_get_int(value);
    else
        FM_PIXEL_SWATCH(object)->dither = g_value_get_int(value);
}

static void fm_pixel_swatch_class_init(FmPixelSwatchClass *class)
{
    G_OBJECT_CLASS(class)->set_property = fm_pixel_swatch_set_property;
    GTK_WIDGET_CLASS(class)->snapshot = fm_pixel_swatch_snapshot;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "pixelswatch");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_PIXEL,
                                    g_param_spec_int("pixel", NULL, NULL, 0, PIXEL_INK, 0,
                                                     G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_DITHER,
                                    g_param_spec_int("dither", NULL, NULL, 0, DITHER_COUNT - 1, 0,
                                                     G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void fm_pixel_swatch_init(FmPixelSwatch *self)
{
    self->pixel = PIXEL_INK;
    gtk_widget_set_halign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
    gtk_widget_set_valign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
}
