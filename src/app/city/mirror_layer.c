#include "app/city/mirror_layer.h"

#include "app/map/map_draw.h"

struct _FmMirrorLayer {
    FmMapLayer parent;
    Mirror mirror;
};

G_DEFINE_FINAL_TYPE(FmMirrorLayer, fm_mirror_layer, FM_TYPE_MAP_LAYER)

static void fm_mirror_layer_draw(FmMapLayer *layer, FmMapCanvas *canvas, cairo_t *cairo)
{
    const Mirror mirror = FM_MIRROR_LAYER(layer)->mirror;
    const double x = (mirror.sum.x + 1) / 2.0, y = (mirror.sum.y + 1) / 2.0;
    if (mirror.x) {
        fm_map_move_to(canvas, cairo, x, 0, 0);
        fm_map_line_to(canvas, cairo, x, CITY_SIDE, 0);
    }
    if (mirror.y) {
        fm_map_move_to(canvas, cairo, 0, y, 0);
        fm_map_line_to(canvas, cairo, CITY_SIDE, y, 0);
    }
    cairo_set_dash(cairo, (double[]){10, 6}, 2, 0);
    fm_map_stroke(cairo, 0xFF9141AC);
}

static void fm_mirror_layer_class_init(FmMirrorLayerClass *class)
{
    FM_MAP_LAYER_CLASS(class)->draw = fm_mirror_layer_draw;
}

static void fm_mirror_layer_init(FmMirrorLayer *self)
{
}

static void follow(FmToolbox *toolbox, GParamSpec *spec, FmMirrorLayer *self)
{
    self->mirror = fm_toolbox_get_settings(toolbox).mirror;
    fm_map_layer_set_visible(FM_MAP_LAYER(self), self->mirror.x || self->mirror.y);
    fm_map_layer_changed(FM_MAP_LAYER(self));
}

FmMapLayer *fm_mirror_layer_new(FmToolbox *toolbox)
{
    FmMapLayer *self = g_object_new(FM_TYPE_MIRROR_LAYER, "visible", FALSE, NULL);
    g_signal_connect_object(toolbox, "notify::mirror-x", G_CALLBACK(follow), self, 0);
    g_signal_connect_object(toolbox, "notify::mirror-y", G_CALLBACK(follow), self, 0);
    return self;
}
