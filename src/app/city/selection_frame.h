/* The frame round a selection on the map, and the sides by which it is stretched. */
#pragma once

#include "app/map/map_canvas.h"

void selection_frame_draw(FmMapCanvas *canvas, cairo_t *cairo, Box box);

/* `lit` is a side, as in stretch.h, or zero. */
void selection_frame_draw_handles(FmMapCanvas *canvas, cairo_t *cairo, Box box, Voxel lit);

/* The side whose handle the pointer is on, or with `by_edge` whose edge; otherwise zero. */
Voxel selection_frame_find_side(FmMapCanvas *canvas, Box box, const FmMapPointer *pointer,
                                bool by_edge);

/* The name of the cursor that shows which way a side moves. */
const char *selection_frame_cursor(FmMapCanvas *canvas, Voxel side);
