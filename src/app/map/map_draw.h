/* Drawing in the world's coordinates, for FmMapLayer's draw(). */
#pragma once

#include "app/map/map_canvas.h"

#define MAP_BLUE ((Colour)0xFF1C71D8)
#define MAP_RED ((Colour)0xFFC01C28)
#define MAP_GREY ((Colour)0xFF77767B)

void fm_map_set_colour(cairo_t *cairo, Colour colour);

/* These add to the path. A cell is its floor. */
void fm_map_move_to(FmMapCanvas *canvas, cairo_t *cairo, double x, double y, double z);
void fm_map_line_to(FmMapCanvas *canvas, cairo_t *cairo, double x, double y, double z);
void fm_map_path_cell(FmMapCanvas *canvas, cairo_t *cairo, Voxel at);
void fm_map_path_floor(FmMapCanvas *canvas, cairo_t *cairo, Box box);
/* One step of a walk, to a point `within` the cell `at`. It starts afresh with no cell `before`,
 * and where the world wraps. */
void fm_map_path_step(FmMapCanvas *canvas, cairo_t *cairo, const Cell *before, Cell at,
                      Point within);
/* The edges that can be seen. */
void fm_map_path_box(FmMapCanvas *canvas, cairo_t *cairo, Box box);

/* Strokes the path over a white line, so that it shows on anything. */
void fm_map_stroke(cairo_t *cairo, Colour colour);

/* White words on a tag of `colour`, with the middle of its lower edge at `at`. While that is
 * in sight, the tag moves aside to stay whole. */
void fm_map_draw_label(FmMapCanvas *canvas, cairo_t *cairo, Point at, const char *text,
                       Colour colour);
