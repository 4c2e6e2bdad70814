#include "app/map/map_draw.h"

#include <math.h>

enum { LABEL_PADDING = 4 };

void fm_map_set_colour(cairo_t *cairo, Colour colour)
{
    cairo_set_source_rgba(cairo, (colour >> 16 & 0xFF) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                          (colour & 0xFF) / 255.0, (colour >> 24) / 255.0);
}

void fm_map_move_to(FmMapCanvas *canvas, cairo_t *cairo, double x, double y, double z)
{
    cairo_new_sub_path(cairo);
    fm_map_line_to(canvas, cairo, x, y, z);
}

void fm_map_line_to(FmMapCanvas *canvas, cairo_t *cairo, double x, double y, double z)
{
    const Point point = fm_map_canvas_project(canvas, x, y, z);
    cairo_line_to(cairo, point.x, point.y);
}

void fm_map_path_step(FmMapCanvas *canvas, cairo_t *cairo, const Cell *before, Cell at,
                      Point within)
{
    const Voxel to = voxel_of_cell(at), from = voxel_of_cell(before ? *before : at);
    if (!before || ABS(to.x - from.x) + ABS(to.y - from.y) > 1)
        cairo_new_sub_path(cairo);
    fm_map_line_to(canvas, cairo, to.x + within.x, to.y + within.y, to.z);
}

void fm_map_path_floor(FmMapCanvas *canvas, cairo_t *cairo, Box box)
{
    fm_map_move_to(canvas, cairo, box.low.x, box.low.y, box.low.z);
    fm_map_line_to(canvas, cairo, box.high.x + 1, box.low.y, box.low.z);
    fm_map_line_to(canvas, cairo, box.high.x + 1, box.high.y + 1, box.low.z);
    fm_map_line_to(canvas, cairo, box.low.x, box.high.y + 1, box.low.z);
    cairo_close_path(cairo);
}

void fm_map_path_cell(FmMapCanvas *canvas, cairo_t *cairo, Voxel at)
{
    fm_map_path_floor(canvas, cairo, (Box){at, at});
}

void fm_map_path_box(FmMapCanvas *canvas, cairo_t *cairo, Box box)
{
    const int view = fm_map_canvas_get_view(canvas), top = box.high.z + 1;
    fm_map_path_floor(canvas, cairo, (Box){{box.low.x, box.low.y, top}, box.high});
    if (view == VIEW_TOP)
        return;

    /* The corners at the left, at the front and at the right. */
    const Voxel sides[] = {projection_step(view, -1, -1), projection_step(view, -1, 1),
                           projection_step(view, 1, 1)};
    int x[3], y[3];
    for (int i = 0; i < 3; i++) {
        x[i] = sides[i].x < 0 ? box.low.x : box.high.x + 1;
        y[i] = sides[i].y < 0 ? box.low.y : box.high.y + 1;
    }
    fm_map_move_to(canvas, cairo, x[0], y[0], top);
    for (int i = 0; i < 3; i++)
        fm_map_line_to(canvas, cairo, x[i], y[i], box.low.z);
    fm_map_line_to(canvas, cairo, x[2], y[2], top);
    fm_map_move_to(canvas, cairo, x[1], y[1], top);
    fm_map_line_to(canvas, cairo, x[1], y[1], box.low.z);
}

void fm_map_stroke(cairo_t *cairo, Colour colour)
{
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_BEVEL);
    cairo_set_source_rgba(cairo, 1, 1, 1, 0.8);
    cairo_set_line_width(cairo, 3);
    cairo_stroke_preserve(cairo);
    fm_map_set_colour(cairo, colour);
    cairo_set_line_width(cairo, 1.5);
    cairo_stroke(cairo);
}

void fm_map_draw_label(FmMapCanvas *canvas, cairo_t *cairo, Point at, const char *text,
                       Colour colour)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(canvas), text);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_scale_new(PANGO_SCALE_SMALL));
    pango_attr_list_insert(attributes, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
    pango_layout_set_attributes(layout, attributes);
    int width, height;
    pango_layout_get_pixel_size(layout, &width, &height);

    const double half = width / 2.0 + LABEL_PADDING,
                 edge = gtk_widget_get_width(GTK_WIDGET(canvas));
    if (at.x >= 0 && at.x <= edge)
        at.x = fmax(half, fmin(at.x, edge - half));
    const double radius = height / 2.0, left = round(at.x - width / 2.0),
                 top = round(at.y - height);
    const double reach = fmax(0, half - radius), middle = left + width / 2.0;
    cairo_new_path(cairo);
    cairo_arc(cairo, middle - reach, top + radius, radius, G_PI_2, 3 * G_PI_2);
    cairo_arc(cairo, middle + reach, top + radius, radius, -G_PI_2, G_PI_2);
    fm_map_set_colour(cairo, colour);
    cairo_fill(cairo);
    cairo_move_to(cairo, left, top);
    fm_map_set_colour(cairo, COLOUR_PAPER);
    pango_cairo_show_layout(cairo, layout);
    cairo_new_path(cairo);
}
