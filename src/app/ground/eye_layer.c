#include "app/ground/eye_layer.h"

#include "app/map/map_draw.h"
#include <math.h>

struct _FmEyeLayer {
    FmMapLayer parent;
    Eye eye;
    bool placed;
};

G_DEFINE_FINAL_TYPE(FmEyeLayer, fm_eye_layer, FM_TYPE_MAP_LAYER)

#define EYE_COLOUR ((Colour)0xFF26A269)
#define WEDGE_COLOUR ((Colour)0x5026A269)

enum { HALF_VIEW_DEGREES = 45, ARC_STEP_DEGREES = 9, SHORTEST_WEDGE_PIXELS = 56, DOT_RADIUS = 5 };

FmEyeLayer *fm_eye_layer_for(FmDocument *document)
{
    return FM_EYE_LAYER(fm_document_get_companion(document, FM_TYPE_EYE_LAYER));
}

void fm_eye_layer_set_eye(FmEyeLayer *self, Eye eye)
{
    self->eye = eye;
    self->placed = true;
    fm_map_layer_changed(FM_MAP_LAYER(self));
}

static void path_wedge(FmMapCanvas *canvas, cairo_t *cairo, const Eye *eye)
{
    const double cell_pixels = SPRITE_SIDE * fm_map_canvas_get_scale(canvas);
    const double reach = MAX(4, SHORTEST_WEDGE_PIXELS / cell_pixels);
    fm_map_move_to(canvas, cairo, eye->at.x, eye->at.y, eye->at.z);
    for (int turn = -HALF_VIEW_DEGREES; turn <= HALF_VIEW_DEGREES; turn += ARC_STEP_DEGREES)
        fm_map_line_to(canvas, cairo, eye->at.x + reach * sin(radians(eye->heading + turn)),
                       eye->at.y + reach * cos(radians(eye->heading + turn)), eye->at.z);
    cairo_close_path(cairo);
}

static void fm_eye_layer_draw(FmMapLayer *layer, FmMapCanvas *canvas, cairo_t *cairo)
{
    const FmEyeLayer *self = FM_EYE_LAYER(layer);
    if (!self->placed)
        return;
    const Place at = self->eye.at;
    path_wedge(canvas, cairo, &self->eye);
    fm_map_set_colour(cairo, WEDGE_COLOUR);
    cairo_fill_preserve(cairo);

    /* A plumb line tells its height from its place. */
    Voxel below = place_voxel(at);
    const City *city = fm_map_canvas_get_scene(canvas).city;
    below.z = column_height(city_column(city, below.x, below.y) & column_span(0, below.z - 1));
    fm_map_move_to(canvas, cairo, at.x, at.y, at.z);
    fm_map_line_to(canvas, cairo, at.x, at.y, below.z);
    fm_map_path_cell(canvas, cairo, below);
    fm_map_stroke(cairo, EYE_COLOUR);

    const Point dot = fm_map_canvas_project(canvas, at.x, at.y, at.z);
    cairo_arc(cairo, dot.x, dot.y, DOT_RADIUS, 0, 2 * G_PI);
    fm_map_set_colour(cairo, COLOUR_PAPER);
    cairo_fill_preserve(cairo);
    fm_map_stroke(cairo, EYE_COLOUR);
}

static void fm_eye_layer_class_init(FmEyeLayerClass *class)
{
    FM_MAP_LAYER_CLASS(class)->draw = fm_eye_layer_draw;
}

static void fm_eye_layer_init(FmEyeLayer *self)
{
}
