#include "app/placing/piece_draw.h"

#include "app/pixel_view.h"
#include "render/level_scene.h"
#include "rules/place.h"
#include <math.h>

enum { BADGE_RADIUS = 7 };

static const double ghost_opacity = 0.6;

static Colour piece_colour(Piece piece)
{
    return piece_family(piece) == FAMILY_NONE ? MAP_GREY : link_colour(piece.number);
}

void piece_draw_ghost(FmMapCanvas *canvas, cairo_t *cairo, const Game *game, Piece piece)
{
    g_autoptr(Picture) picture = piece_picture(game, piece, fm_map_canvas_get_turn(canvas));
    const Colour alpha = (Colour)(0xFF * ghost_opacity) * 0x01010101;
    for (int i = 0; i < picture->width * picture->height; i++)
        picture->pixels[i] &= alpha;
    const graphene_rect_t bounds = fm_map_canvas_figure_bounds(canvas, voxel_of_cell(piece.cell));
    fm_paint_picture(cairo, picture, &bounds);
}

static void path_arrow(FmMapCanvas *canvas, cairo_t *cairo, Voxel at, Facing facing)
{
    const double dx = FACING_DX(facing), dy = FACING_DY(facing), x = at.x + 0.5, y = at.y + 0.5;
    fm_map_move_to(canvas, cairo, x + 0.7 * dx, y + 0.7 * dy, at.z);
    fm_map_line_to(canvas, cairo, x + 2 * dx, y + 2 * dy, at.z);
    fm_map_move_to(canvas, cairo, x + 1.5 * dx - 0.4 * dy, y + 1.5 * dy - 0.4 * dx, at.z);
    fm_map_line_to(canvas, cairo, x + 2 * dx, y + 2 * dy, at.z);
    fm_map_line_to(canvas, cairo, x + 1.5 * dx + 0.4 * dy, y + 1.5 * dy + 0.4 * dx, at.z);
}

void piece_draw_outline(FmMapCanvas *canvas, cairo_t *cairo, Piece piece, bool full)
{
    static const double dashes[] = {3, 3};
    const Voxel at = voxel_of_cell(piece.cell);
    if (piece.kind == PIECE_GUARD) {
        path_arrow(canvas, cairo, at, piece.facing);
        fm_map_stroke(cairo, MAP_RED);
    } else if (piece.kind == THING_FLIP) {
        cairo_set_dash(cairo, dashes, full ? 0 : G_N_ELEMENTS(dashes), 0);
        fm_map_path_box(canvas, cairo, (Box){at, at});
        fm_map_stroke(cairo, piece_colour(piece));
        cairo_set_dash(cairo, NULL, 0, 0);
    }
}

static Point middle_of(FmMapCanvas *canvas, Piece piece)
{
    const graphene_rect_t bounds = fm_map_canvas_figure_bounds(canvas, voxel_of_cell(piece.cell));
    return (Point){bounds.origin.x + bounds.size.width / 2,
                   bounds.origin.y + bounds.size.height / 2};
}

void piece_draw_link(FmMapCanvas *canvas, cairo_t *cairo, Piece from, Piece to, bool strong)
{
    static const double dashes[FAMILY_COUNT][4] = {[FAMILY_LOCK] = {9, 5, 9, 5},
                                                   [FAMILY_SWITCH] = {2, 4, 2, 4},
                                                   [FAMILY_PORTAL] = {12, 4, 2, 4}};
    const Point a = middle_of(canvas, from), b = middle_of(canvas, to);
    /* It stops short of both, so as not to cross their frames. */
    const double gap =
        fm_map_canvas_get_scale(canvas) * SPRITE_SIDE / 2 / hypot(b.x - a.x, b.y - a.y);
    if (gap >= 0.5)
        return;
    cairo_move_to(cairo, a.x + (b.x - a.x) * gap, a.y + (b.y - a.y) * gap);
    cairo_line_to(cairo, b.x - (b.x - a.x) * gap, b.y - (b.y - a.y) * gap);
    cairo_set_dash(cairo, dashes[piece_family(from)], strong ? 0 : G_N_ELEMENTS(dashes[0]), 0);
    fm_map_stroke(cairo, piece_colour(from));
    cairo_set_dash(cairo, NULL, 0, 0);
}

PangoLayout *piece_badge_layout(FmMapCanvas *canvas, int number)
{
    g_autofree char *markup = g_strdup_printf("<b><small>%d</small></b>", number);
    PangoLayout *layout = gtk_widget_create_pango_layout(GTK_WIDGET(canvas), NULL);
    pango_layout_set_markup(layout, markup, -1);
    return layout;
}

static void path_badge(cairo_t *cairo, Family family, Point at)
{
    const double side = BADGE_RADIUS - 0.5, corner = BADGE_RADIUS + 2.5;
    cairo_new_path(cairo);
    if (family == FAMILY_LOCK) {
        cairo_arc(cairo, at.x, at.y, BADGE_RADIUS + 0.5, 0, 2 * G_PI);
    } else if (family == FAMILY_SWITCH) {
        cairo_rectangle(cairo, at.x - side, at.y - side, 2 * side, 2 * side);
    } else {
        cairo_move_to(cairo, at.x - corner, at.y);
        cairo_line_to(cairo, at.x, at.y - corner);
        cairo_line_to(cairo, at.x + corner, at.y);
        cairo_line_to(cairo, at.x, at.y + corner);
        cairo_close_path(cairo);
    }
}

void piece_draw_badge(FmMapCanvas *canvas, cairo_t *cairo, PangoLayout *layout, Piece piece)
{
    const graphene_rect_t bounds = fm_map_canvas_figure_bounds(canvas, voxel_of_cell(piece.cell));
    const Point at = {round(bounds.origin.x + bounds.size.width / 2),
                      round(bounds.origin.y - BADGE_RADIUS - 1)};
    int width, height;
    pango_layout_get_pixel_size(layout, &width, &height);
    path_badge(cairo, piece_family(piece), at);
    fm_map_set_colour(cairo, piece_colour(piece));
    cairo_fill_preserve(cairo);
    fm_map_set_colour(cairo, COLOUR_PAPER);
    cairo_set_line_width(cairo, 1);
    cairo_stroke(cairo);
    cairo_move_to(cairo, at.x - width / 2.0, round(at.y - height / 2.0));
    pango_cairo_show_layout(cairo, layout);
    cairo_new_path(cairo);
}
