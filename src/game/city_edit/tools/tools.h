/* What the tools' files share. */
#pragma once

#include "game/city_edit/tool.h"
#include <glib/gi18n.h>

#define STENCIL_CITY ((Stencil){CITY_SIDE, CITY_SIDE})

extern const Tool tool_pencil, tool_eraser, tool_line, tool_rectangle, tool_box, tool_ellipse,
    tool_fill, tool_raise, tool_lower, tool_stairs, tool_spiral, tool_maze, tool_column, tool_stamp;

/* A square brush, drawn along a line. */
void brush_sweep(Stencil *stencil, GridPoint from, GridPoint to, int size);

/* From the stroke's height upward, or downward when it digs into a top face. */
uint8_t stroke_heights(const Stroke *stroke);

bool stroke_touches_city(const Stroke *stroke);

/* The dragged box, grown to `least` cells each way and kept inside the city. Its own coordinates
 * count from the corner where the drag began. */
typedef struct {
    GridPoint origin, direction, size;
} Plot;

Plot stroke_plot(const Stroke *stroke, int least);
void plot_set_column(const Plot *plot, City *volume, int x, int y, uint8_t column);

void volume_extrude(City *volume, const Stencil *stencil, uint8_t heights);

/* The shape of the tools that follow the pointer. */
void shape_trail(const Stroke *stroke, const City *city, City *volume);
