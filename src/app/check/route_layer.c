#include "app/check/route_layer.h"

#include "app/check/checker.h"
#include "app/map/map_draw.h"
#include "check/words.h"
#include <glib/gi18n.h>

#define BACK_COLOUR ((Colour)0xFF813D9C)
#define ANT_COLOUR ((Colour)0xFFA85A00)

enum { CAPTION_BOTTOM = 56, CAPTION_LINE = 18, BLOCK_HALF_WIDTH = 8 };

struct _FmRouteLayer {
    FmMapLayer parent;
    SpotId id;
    bool listening;
};

G_DEFINE_FINAL_TYPE(FmRouteLayer, fm_route_layer, FM_TYPE_MAP_LAYER)

static Point middle_of(FmMapCanvas *canvas, Cell cell, double across)
{
    Voxel at = voxel_of_cell(cell);
    return fm_map_canvas_project(canvas, at.x + across, at.y + across, at.z);
}

/* For a label that must not hide the cell's own tag, which is above it. */
static Point point_under(FmMapCanvas *canvas, Cell cell)
{
    Point under = middle_of(canvas, cell, 0.5);
    under.y += CAPTION_LINE + BLOCK_HALF_WIDTH * fm_map_canvas_get_scale(canvas);
    return under;
}

/* The two ways keep to their own sides of a cell, and the way back is dashed. */
static void draw_route(FmMapCanvas *canvas, cairo_t *cairo, const Route *route, bool back)
{
    const Point within = back ? (Point){0.7, 0.3} : (Point){0.3, 0.7};
    for (guint i = 0; i < route_length(route); i++)
        fm_map_path_step(canvas, cairo,
                         i && !route_step(route, i)->by_portal ? &route_step(route, i - 1)->cell
                                                               : NULL,
                         route_step(route, i)->cell, within);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cairo, 5);
    fm_map_set_colour(cairo, COLOUR_PAPER);
    cairo_stroke_preserve(cairo);
    cairo_set_dash(cairo, (double[]){6, 3}, back ? 2 : 0, 0);
    cairo_set_line_width(cairo, 3);
    fm_map_set_colour(cairo, back ? BACK_COLOUR : MAP_BLUE);
    cairo_stroke(cairo);
    cairo_set_dash(cairo, NULL, 0, 0);
}

static void draw_notes(FmMapCanvas *canvas, cairo_t *cairo, const Route *route, bool only_ants)
{
    for (guint i = 1; i < route_length(route); i++) {
        const RouteStep *step = route_step(route, i);
        if (step->by_ant)
            fm_map_draw_label(canvas, cairo, middle_of(canvas, route_step(route, i - 1)->cell, 0.5),
                              only_ants ? _("On an ant") : _("On a chaser"), ANT_COLOUR);
        else if (step->bad_fall)
            fm_map_draw_label(canvas, cairo, middle_of(canvas, step->cell, 0.5), _("Bad fall"),
                              MAP_RED);
    }
}

/* A switch may be come to more than once. */
static void number_stops(const Route *route, GString **labels, int *number)
{
    for (guint i = 0; i < route_length(route); i++) {
        const int thing = route_step(route, i)->thing - 1;
        if (thing < 0)
            continue;
        if (labels[thing])
            g_string_append(labels[thing], ", ");
        else
            labels[thing] = g_string_new(NULL);
        g_string_append_printf(labels[thing], "#%d", (*number)++);
    }
}

static void draw_order(FmMapCanvas *canvas, cairo_t *cairo, const SpotWays *ways)
{
    const Scenario *scenario = &ways->survey->scenario;
    GString *labels[THING_MAX_COUNT] = {0};
    int number = 1;
    number_stops(&ways->there, labels, &number);
    number_stops(&ways->back, labels, &number);
    number_stops(&ways->to_break, labels, &number);
    for (int i = 0; i < scenario->thing_count; i++) {
        g_autoptr(GString) label = labels[i];
        if (label)
            fm_map_draw_label(canvas, cairo, point_under(canvas, scenario->things[i].cell),
                              label->str, MAP_BLUE);
    }
}

/* A red line from the last place reached to where the way would go on: up a step first, and then
 * across. */
static void draw_break(FmMapCanvas *canvas, cairo_t *cairo, const WayBreak *way_break)
{
    const Voxel at = voxel_of_cell(way_break->at), beyond = voxel_of_cell(way_break->beyond);
    fm_map_path_cell(canvas, cairo, at);
    fm_map_path_cell(canvas, cairo, beyond);
    fm_map_move_to(canvas, cairo, at.x + 0.5, at.y + 0.5, at.z);
    fm_map_line_to(canvas, cairo, at.x + 0.5, at.y + 0.5, beyond.z);
    fm_map_line_to(canvas, cairo, beyond.x + 0.5, beyond.y + 0.5, beyond.z);
    fm_map_stroke(cairo, MAP_RED);

    g_autofree char *obstacle = way_break_name(way_break);
    g_autofree char *text = g_strdup_printf(_("Stopped by %s"), obstacle);
    Point under = point_under(canvas, way_break->at);
    under.y = MAX(under.y, point_under(canvas, way_break->beyond).y);
    fm_map_draw_label(canvas, cairo, under, text, MAP_RED);
}

static bool is_wanted(const FmRouteLayer *self)
{
    return self->id.rescue != NO_ROUTE.rescue;
}

static void on_outdated(FmChecker *checker, FmRouteLayer *self)
{
    if (is_wanted(self))
        fm_checker_request(checker);
}

static void on_checked(FmChecker *checker, FmRouteLayer *self)
{
    if (is_wanted(self))
        fm_map_layer_changed(FM_MAP_LAYER(self));
}

static const Spots *spots_of(FmMapLayer *layer)
{
    return fm_checker_get_spots(fm_checker_for(fm_map_layer_get_document(layer)));
}

/* The chosen spot, or SPOT_NONE if the map shows another city or level. */
static int spot_on_show(FmMapLayer *layer)
{
    FmRouteLayer *self = FM_ROUTE_LAYER(layer);
    const int index = fm_route_layer_get_chosen(self), rescue = self->id.rescue;
    if (index == SPOT_NONE)
        return SPOT_NONE;
    const Spots *spots = spots_of(layer);
    const bool is_classic = spots->ways[index].survey->scenario.plays_as_classic;
    const Showing showing = fm_document_get_showing(fm_map_layer_get_document(layer));
    const bool shown = spots->levels.rescues[rescue].city == showing.city &&
                       (rescue == showing.level || is_classic);
    return shown ? index : SPOT_NONE;
}

static void fm_route_layer_draw(FmMapLayer *layer, FmMapCanvas *canvas, cairo_t *cairo)
{
    const int index = spot_on_show(layer);
    if (index == SPOT_NONE)
        return;
    const Spots *spots = spots_of(layer);
    const SpotWays *ways = &spots->ways[index];
    const bool is_classic = ways->survey->scenario.plays_as_classic;
    draw_route(canvas, cairo, &ways->back, true);
    draw_route(canvas, cairo, &ways->there, false);
    draw_route(canvas, cairo, &ways->to_break, false);
    fm_map_path_cell(canvas, cairo, voxel_of_cell(spot_place(&spots->levels, index)));
    fm_map_stroke(cairo, MAP_BLUE);
    draw_notes(canvas, cairo, &ways->back, is_classic);
    draw_notes(canvas, cairo, &ways->there, is_classic);
    draw_notes(canvas, cairo, &ways->to_break, is_classic);
    draw_order(canvas, cairo, ways);
}

static void fm_route_layer_draw_on_top(FmMapLayer *layer, FmMapCanvas *canvas, cairo_t *cairo)
{
    const int index = spot_on_show(layer);
    if (index == SPOT_NONE)
        return;
    const Spots *spots = spots_of(layer);
    const SpotWays *ways = &spots->ways[index];
    if (ways->way_break.obstacle)
        draw_break(canvas, cairo, &ways->way_break);

    g_autofree char *reach = spot_describe_reach(spots, index);
    g_autofree char *ticks = spot_describe_ticks(spots, index);
    bool in_time = spot_fits_time(ways);
    Point foot = {gtk_widget_get_width(GTK_WIDGET(canvas)) / 2.0,
                  gtk_widget_get_height(GTK_WIDGET(canvas)) - CAPTION_BOTTOM};
    if (ticks) {
        fm_map_draw_label(canvas, cairo, foot, ticks, in_time ? MAP_BLUE : MAP_RED);
        foot.y -= CAPTION_LINE;
    }
    fm_map_draw_label(canvas, cairo, foot, reach, spot_has_route(ways) ? MAP_BLUE : MAP_RED);
}

static void fm_route_layer_class_init(FmRouteLayerClass *class)
{
    FM_MAP_LAYER_CLASS(class)->draw = fm_route_layer_draw;
    FM_MAP_LAYER_CLASS(class)->draw_on_top = fm_route_layer_draw_on_top;
}

static void fm_route_layer_init(FmRouteLayer *self)
{
    self->id = NO_ROUTE;
}

FmMapLayer *fm_route_layer_for(FmDocument *document)
{
    return FM_MAP_LAYER(fm_document_get_companion(document, FM_TYPE_ROUTE_LAYER));
}

void fm_route_layer_choose(FmRouteLayer *self, SpotId id)
{
    if (self->id.rescue == id.rescue && self->id.spot == id.spot)
        return;
    FmChecker *checker = fm_checker_for(fm_map_layer_get_document(FM_MAP_LAYER(self)));
    if (!self->listening) {
        self->listening = true;
        g_signal_connect_object(checker, "outdated", G_CALLBACK(on_outdated), self, 0);
        g_signal_connect_object(checker, "checked", G_CALLBACK(on_checked), self, 0);
    }
    self->id = id;
    on_outdated(checker, self);
    fm_map_layer_changed(FM_MAP_LAYER(self));
}

int fm_route_layer_get_chosen(FmRouteLayer *self)
{
    if (!is_wanted(self))
        return SPOT_NONE;
    const Spots *spots =
        fm_checker_get_spots(fm_checker_for(fm_map_layer_get_document(FM_MAP_LAYER(self))));
    return spots ? spot_index(&spots->levels, self->id) : SPOT_NONE;
}
