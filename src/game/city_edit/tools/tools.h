/* What the tools' files share. */
#pragma once

#include "game/city_edit/tool.h"
#include <glib/gi18n.h>

#define STENCIL_CITY ((Stencil){CITY_SIDE, CITY_SIDE})

extern const Tool tool_pencil, tool_eraser, tool_line, tool_rectangle, tool_box, tool_ellipse,
    tool_fill, tool_raise, tool_lower, tool_stairs, tool_column, tool_stamp;

/* A square brush, drawn along a line. */
void brush_sweep(Stencil *stencil, GridPoint from, GridPoint to, int size);

/* From the stroke's height upward, or downward when it digs into a top face. */
uint8_t stroke_heights(const Stroke *stroke);

void volume_extrude(City *volume, const Stencil *stencil, uint8_t heights);

/* The shape of the tools that follow the pointer. */
void shape_trail(const Stroke *stroke, const City *city, City *volume);
