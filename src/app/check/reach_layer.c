#include "app/check/reach_layer.h"

#include "app/check/checker.h"
#include "app/city/image_node.h"
#include "app/city/map_draw.h"
#include "check/overlay.h"
#include <glib/gi18n.h>
#include <math.h>

enum { LEGEND_MARGIN = 10, LEGEND_PADDING = 8, LEGEND_ROW = 20 };

struct _FmReachLayer {
    FmMapLayer parent;
    bool listening;
};

G_DEFINE_FINAL_TYPE(FmReachLayer, fm_reach_layer, FM_TYPE_MAP_LAYER)

static void paint_picture(cairo_t *cairo, Picture *picture, Point at, double scale)
{
    /* The layer is recorded and drawn later, so the surface must own its pixels. */
    static const cairo_user_data_key_t owner;
    cairo_surface_t *surface = picture_surface(picture);
    cairo_surface_set_user_data(surface, &owner, picture, (cairo_destroy_func_t)picture_free);
    cairo_save(cairo);
    cairo_translate(cairo, at.x, at.y);
    cairo_scale(cairo, scale, scale);
    cairo_set_source_surface(cairo, surface, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    cairo_rectangle(cairo, 0, 0, picture->width, picture->height);
    cairo_fill(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(surface);
}

static void draw_marks(FmMapCanvas *canvas, cairo_t *cairo, const Survey *survey)
{
    Scene scene = fm_map_canvas_get_staged_scene(canvas);
    double scale = fm_map_canvas_get_scale(canvas);
    Point zero = fm_map_canvas_project(canvas, 0, 0, 0),
          on_plane = projection_point(scene.view, 0, 0, 0);
    Point origin = {zero.x - scale * on_plane.x, zero.y - scale * on_plane.y};
    Area in_sight = {floor(-origin.x / scale), floor(-origin.y / scale),
                     ceil(gtk_widget_get_width(GTK_WIDGET(canvas)) / scale) + 1,
                     ceil(gtk_widget_get_height(GTK_WIDGET(canvas)) / scale) + 1};
    int shrink = MAX(1, lround(1 / (scale * gtk_widget_get_scale_factor(GTK_WIDGET(canvas)))));
    Area area = zoom_area((Zoom){1, shrink}, area_intersect(in_sight, scene_area(&scene)));
    if (!area_is_empty(area))
        paint_picture(
            cairo, overlay_picture(survey, &scene, area, shrink),
            (Point){origin.x + area.x * shrink * scale, origin.y + area.y * shrink * scale},
            scale * shrink);
}

static void draw_legend(FmMapCanvas *canvas, cairo_t *cairo)
{
    static const struct {
        Mark mark;
        const char *words;
    } rows[] = {
        {MARK_ON_FOOT, N_("On foot")},         {MARK_WITH_ANT, N_("Only with an ant as a step")},
        {MARK_NO_WAY_BACK, N_("No way back")}, {MARK_BAD_FALL, N_("Bad fall over this edge")},
        {MARK_ANTS, N_("Ants can go here")},
    };
    enum { ROW_COUNT = G_N_ELEMENTS(rows), LEFT = LEGEND_MARGIN + LEGEND_PADDING };
    PangoLayout *layouts[ROW_COUNT];
    int widest = 0, row_height = LEGEND_ROW, width, height;
    for (int i = 0; i < ROW_COUNT; i++) {
        layouts[i] = gtk_widget_create_pango_layout(GTK_WIDGET(canvas), _(rows[i].words));
        pango_layout_get_pixel_size(layouts[i], &width, &height);
        widest = MAX(widest, width);
        row_height = MAX(row_height, height);
    }
    /* Always on paper, which is what the marks are mostly seen on. */
    cairo_rectangle(cairo, LEGEND_MARGIN + 0.5, LEGEND_MARGIN + 0.5,
                    3 * LEGEND_PADDING + SPRITE_SIDE + widest,
                    2 * LEGEND_PADDING + ROW_COUNT * row_height);
    fm_map_set_colour(cairo, COLOUR_PAPER);
    cairo_fill_preserve(cairo);
    cairo_set_source_rgba(cairo, 0, 0, 0, 0.3);
    cairo_set_line_width(cairo, 1);
    cairo_stroke(cairo);
    for (int i = 0; i < ROW_COUNT; i++) {
        int top = LEFT + i * row_height, swatch_top = top + (row_height - SPRITE_SIDE) / 2;
        paint_picture(cairo, overlay_swatch(rows[i].mark), (Point){LEFT, swatch_top}, 1);
        fm_map_set_colour(cairo, COLOUR_INK);
        cairo_move_to(cairo, LEFT + SPRITE_SIDE + LEGEND_PADDING,
                      top + (row_height - height) / 2.0);
        pango_cairo_show_layout(cairo, layouts[i]);
        g_object_unref(layouts[i]);
    }
}

static void on_outdated(FmChecker *checker, FmMapLayer *layer)
{
    if (fm_map_layer_get_visible(layer))
        fm_checker_request(checker);
}

static void on_surveyed(FmChecker *checker, FmMapLayer *layer)
{
    if (fm_map_layer_get_visible(layer))
        fm_map_layer_changed(layer);
}

static void fm_reach_layer_draw(FmMapLayer *layer, FmMapCanvas *canvas, cairo_t *cairo)
{
    FmReachLayer *self = FM_REACH_LAYER(layer);
    FmChecker *checker = fm_checker_for(fm_map_layer_get_document(layer));
    if (!self->listening) {
        self->listening = true;
        g_signal_connect_object(checker, "outdated", G_CALLBACK(on_outdated), self, 0);
        g_signal_connect_object(checker, "surveyed", G_CALLBACK(on_surveyed), self, 0);
    }
    fm_checker_request(checker);
    if (fm_checker_get_survey(checker))
        draw_marks(canvas, cairo, fm_checker_get_survey(checker));
    draw_legend(canvas, cairo);
}

static void fm_reach_layer_class_init(FmReachLayerClass *class)
{
    FM_MAP_LAYER_CLASS(class)->draw = fm_reach_layer_draw;
}

static void fm_reach_layer_init(FmReachLayer *self)
{
    fm_map_layer_set_visible(FM_MAP_LAYER(self), FALSE);
}

FmMapLayer *fm_reach_layer_for(FmDocument *document)
{
    return FM_MAP_LAYER(fm_document_get_companion(document, FM_TYPE_REACH_LAYER));
}
