#include "app/city/selection_frame.h"

#include "app/map/map_draw.h"
#include <math.h>

enum { HANDLE_GAP = 9, HANDLE_RADIUS = 4, HANDLE_REACH = 8, EDGE_REACH = 4 };

static const Voxel sides[] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}};

typedef struct {
    Point from, to, handle;
} Edge;

/* The way that a side faces on the canvas, one pixel long. */
static Point outward(FmMapCanvas *canvas, Voxel side)
{
    const Point origin = fm_map_canvas_project(canvas, 0, 0, 0),
                out = fm_map_canvas_project(canvas, side.x, side.y, 0);
    const double length = hypot(out.x - origin.x, out.y - origin.y);
    return (Point){(out.x - origin.x) / length, (out.y - origin.y) / length};
}

/* A near side's lower edge or a far side's upper one, which the blocks never hide. */
static Edge edge_of(FmMapCanvas *canvas, Box box, Voxel side)
{
    const Point out = outward(canvas, side);
    const int z = out.y > 0 ? box.low.z : box.high.z + 1;
    const Voxel low = box.low, high = voxel_add(box.high, (Voxel){1, 1, 0});
    const Point from = fm_map_canvas_project(canvas, side.x > 0 ? high.x : low.x,
                                             side.y > 0 ? high.y : low.y, z),
                to = fm_map_canvas_project(canvas, side.x < 0 ? low.x : high.x,
                                           side.y < 0 ? low.y : high.y, z);
    return (Edge){
        from,
        to,
        {(from.x + to.x) / 2 + HANDLE_GAP * out.x, (from.y + to.y) / 2 + HANDLE_GAP * out.y}};
}

void selection_frame_draw(FmMapCanvas *canvas, cairo_t *cairo, Box box)
{
    fm_map_path_floor(canvas, cairo, box);
    fm_map_stroke(cairo, MAP_BLUE);
    if (fm_map_canvas_get_view(canvas) == VIEW_TOP)
        return;
    fm_map_path_box(canvas, cairo, box);
    fm_map_set_colour(cairo, 0xA03584E4);
    cairo_set_line_width(cairo, 1);
    cairo_stroke(cairo);
}

void selection_frame_draw_handles(FmMapCanvas *canvas, cairo_t *cairo, Box box, Voxel lit)
{
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        const Point at = edge_of(canvas, box, sides[i]).handle;
        const bool is_lit = voxel_equal(sides[i], lit);
        cairo_new_path(cairo);
        cairo_arc(cairo, at.x, at.y, HANDLE_RADIUS + is_lit, 0, 2 * G_PI);
        fm_map_set_colour(cairo, is_lit ? MAP_BLUE : COLOUR_PAPER);
        cairo_fill_preserve(cairo);
        fm_map_stroke(cairo, MAP_BLUE);
    }
}

static double distance_to_edge(Edge edge, Point point)
{
    const Point run = {edge.to.x - edge.from.x, edge.to.y - edge.from.y},
                offset = {point.x - edge.from.x, point.y - edge.from.y};
    const double share =
        CLAMP((offset.x * run.x + offset.y * run.y) / (run.x * run.x + run.y * run.y), 0, 1);
    return hypot(offset.x - share * run.x, offset.y - share * run.y);
}

Voxel selection_frame_find_side(FmMapCanvas *canvas, Box box, const FmMapPointer *pointer,
                                bool by_edge)
{
    Voxel found = {0};
    double least = 1; /* as a share of the reach */
    for (size_t i = 0; i < G_N_ELEMENTS(sides) && !box_is_empty(box); i++) {
        const Edge edge = edge_of(canvas, box, sides[i]);
        double miss = hypot(pointer->x - edge.handle.x, pointer->y - edge.handle.y) / HANDLE_REACH;
        if (by_edge)
            miss = fmin(miss, distance_to_edge(edge, (Point){pointer->x, pointer->y}) / EDGE_REACH);
        if (miss < least) {
            least = miss;
            found = sides[i];
        }
    }
    return found;
}

const char *selection_frame_cursor(FmMapCanvas *canvas, Voxel side)
{
    const Point out = outward(canvas, side);
    if (fm_map_canvas_get_view(canvas) == VIEW_TOP)
        return side.x ? "ew-resize" : "ns-resize";
    return out.x * out.y > 0 ? "nwse-resize" : "nesw-resize";
}
