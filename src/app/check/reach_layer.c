#include "app/check/reach_layer.h"

#include "app/check/checker.h"
#include "app/map/map_draw.h"
#include "app/pixel_view.h"
#include "check/overlay.h"
#include <glib/gi18n.h>

enum { LEGEND_MARGIN = 10, LEGEND_PADDING = 8, LEGEND_ROW = 20 };

typedef struct {
    FloorMarks floor_marks;
    Survey *survey;
} SurveyMarks;

struct _FmReachLayer {
    FmMapLayer parent;
    SurveyMarks marks;
    bool listening;
};

G_DEFINE_FINAL_TYPE(FmReachLayer, fm_reach_layer, FM_TYPE_MAP_LAYER)

static void paint_marks(const FloorMarks *floor_marks, const Scene *scene, Zoom zoom, int x, int y,
                        Picture *picture)
{
    overlay_paint(((const SurveyMarks *)floor_marks)->survey, scene, zoom, x, y, picture);
}

static void draw_swatch(cairo_t *cairo, Mark mark, int x, int y)
{
    g_autoptr(Picture) picture = overlay_swatch(mark);
    fm_paint_picture(cairo, picture, &GRAPHENE_RECT_INIT(x, y, SPRITE_SIDE, SPRITE_SIDE));
}

typedef struct {
    Mark mark;
    PangoLayout *words;
} LegendRow;

enum { MOST_LEGEND_ROWS = 4 + OPENER_COUNT };

static LegendRow legend_row(FmMapCanvas *canvas, Mark mark, const char *words)
{
    return (LegendRow){mark, gtk_widget_create_pango_layout(GTK_WIDGET(canvas), words)};
}

/* Of the keys and switches, only those that open something. Returns how many rows there are. */
static int list_legend(const Survey *survey, FmMapCanvas *canvas, LegendRow *rows)
{
    const bool only_ants = !survey || survey->scenario.plays_as_classic;
    int count = 0;
    rows[count++] = legend_row(canvas, MARK_ON_FOOT, _("On foot"));
    for (int opener = OPENER_FIRST_KEY; survey && opener < OPENER_COUNT; opener++)
        if (survey->openers >> opener & 1) {
            g_autofree char *words = g_strdup_printf(
                opener < OPENER_FIRST_SWITCH ? _("After key %d") : _("After switch %d"),
                opener_number(opener));
            rows[count++] = legend_row(canvas, MARK_ON_FOOT | opener * MARK_OPENER, words);
        }
    const bool has_chasers = only_ants || survey->scenario.chaser_count;
    if (has_chasers)
        rows[count++] = legend_row(canvas, MARK_WITH_ANT,
                                   only_ants ? _("Only with an ant as a step")
                                             : _("Only with a chaser as a step"));
    rows[count++] = legend_row(canvas, MARK_NO_WAY_BACK, _("No way back"));
    rows[count++] = legend_row(canvas, MARK_BAD_FALL, _("Bad fall over this edge"));
    if (has_chasers)
        rows[count++] = legend_row(canvas, MARK_ANTS,
                                   only_ants ? _("Ants can go here") : _("Chasers can go here"));
    return count;
}

static void draw_legend(FmMapLayer *layer, FmMapCanvas *canvas, cairo_t *cairo)
{
    enum { LEFT = LEGEND_MARGIN + LEGEND_PADDING };
    LegendRow rows[MOST_LEGEND_ROWS];
    const int count = list_legend(FM_REACH_LAYER(layer)->marks.survey, canvas, rows);
    int widest = 0, row_height = LEGEND_ROW, width, height = 0;
    for (int i = 0; i < count; i++) {
        pango_layout_get_pixel_size(rows[i].words, &width, &height);
        widest = MAX(widest, width);
        row_height = MAX(row_height, height);
    }
    const int first_top = gtk_widget_get_height(GTK_WIDGET(canvas)) - LEFT - count * row_height;
    /* Always on paper, which is what the marks are mostly seen on. */
    cairo_rectangle(cairo, LEGEND_MARGIN + 0.5, first_top - LEGEND_PADDING + 0.5,
                    3 * LEGEND_PADDING + SPRITE_SIDE + widest,
                    2 * LEGEND_PADDING + count * row_height);
    fm_map_set_colour(cairo, COLOUR_PAPER);
    cairo_fill_preserve(cairo);
    cairo_set_source_rgba(cairo, 0, 0, 0, 0.3);
    cairo_set_line_width(cairo, 1);
    cairo_stroke(cairo);
    for (int i = 0; i < count; i++) {
        int top = first_top + i * row_height, swatch_top = top + (row_height - SPRITE_SIDE) / 2;
        draw_swatch(cairo, rows[i].mark, LEFT, swatch_top);
        fm_map_set_colour(cairo, COLOUR_INK);
        cairo_move_to(cairo, LEFT + SPRITE_SIDE + LEGEND_PADDING,
                      top + (row_height - height) / 2.0);
        pango_cairo_show_layout(cairo, rows[i].words);
        g_object_unref(rows[i].words);
    }
}

static void on_outdated(FmChecker *checker, FmMapLayer *layer)
{
    if (fm_map_layer_get_visible(layer))
        fm_checker_request(checker);
}

/* The canvas paints again only the columns whose version has changed. */
static void follow_survey(SurveyMarks *marks, Survey *survey)
{
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++)
            if (!marks->survey || memcmp(&marks->survey->columns[y][x], &survey->columns[y][x],
                                         sizeof(ColumnReach)) != 0) {
                uint8_t *version = &marks->floor_marks.versions.columns[y][x];
                *version = *version % G_MAXUINT8 + 1;
            }
    g_clear_pointer(&marks->survey, survey_unref);
    marks->survey = survey_ref(survey);
}

static void on_surveyed(FmChecker *checker, FmMapLayer *layer)
{
    if (fm_map_layer_get_visible(layer))
        fm_map_layer_changed(layer);
}

static void fm_reach_layer_stage(FmMapLayer *layer, Scene *scene)
{
    FmReachLayer *self = FM_REACH_LAYER(layer);
    FmChecker *checker = fm_checker_for(fm_map_layer_get_document(layer));
    if (!self->listening) {
        self->listening = true;
        g_signal_connect_object(checker, "outdated", G_CALLBACK(on_outdated), self, 0);
        g_signal_connect_object(checker, "surveyed", G_CALLBACK(on_surveyed), self, 0);
    }
    fm_checker_request(checker);
    Survey *survey = fm_checker_get_survey(checker);
    if (survey && survey != self->marks.survey)
        follow_survey(&self->marks, survey);
    scene->floor_marks = survey ? &self->marks.floor_marks : NULL;
}

static void fm_reach_layer_dispose(GObject *object)
{
    g_clear_pointer(&FM_REACH_LAYER(object)->marks.survey, survey_unref);
    G_OBJECT_CLASS(fm_reach_layer_parent_class)->dispose(object);
}

static void fm_reach_layer_class_init(FmReachLayerClass *class)
{
    G_OBJECT_CLASS(class)->dispose = fm_reach_layer_dispose;
    FM_MAP_LAYER_CLASS(class)->stage = fm_reach_layer_stage;
    FM_MAP_LAYER_CLASS(class)->draw = draw_legend;
}

static void fm_reach_layer_init(FmReachLayer *self)
{
    self->marks.floor_marks.paint = paint_marks;
    fm_map_layer_set_visible(FM_MAP_LAYER(self), FALSE);
}

FmMapLayer *fm_reach_layer_for(FmDocument *document)
{
    return FM_MAP_LAYER(fm_document_get_companion(document, FM_TYPE_REACH_LAYER));
}
