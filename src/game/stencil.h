/* Flat shapes on a grid of up to 128x128. Each function adds its shape to a stencil, clipped to the
 * stencil's size; the caller then paints whatever it likes through it:
 *
 *     Stencil stencil = {.width = 16, .height = 16};
 *     stencil_ellipse(&stencil, corner, opposite, false);
 *     ... if (stencil.cells[y][x]) ...
 *
 * Ends and corners are part of the shape, in either order, and may lie outside the grid. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { STENCIL_MAX_SIDE = 128, STENCIL_SOLID = 1 << 16 /* as a thickness */ };

typedef struct {
    int x, y;
} GridPoint;

typedef struct {
    int width, height;
    bool cells[STENCIL_MAX_SIDE][STENCIL_MAX_SIDE]; /* [y][x] */
} Stencil;

void stencil_line(Stencil *stencil, GridPoint from, GridPoint to);
void stencil_rectangle(Stencil *stencil, GridPoint corner, GridPoint opposite, bool filled);
void stencil_ellipse(Stencil *stencil, GridPoint corner, GridPoint opposite, bool filled);

/* The outline grows inward. */
void stencil_thick_rectangle(Stencil *stencil, GridPoint corner, GridPoint opposite, int thickness);
void stencil_thick_ellipse(Stencil *stencil, GridPoint corner, GridPoint opposite, int thickness);

/* Adds the cells that have the seed's value and are joined to it along edges. `values` has a byte
 * for each cell, row after row with no gap. Cells already in the stencil stop the flood. */
void stencil_flood(Stencil *stencil, const uint8_t *values, GridPoint seed);

/* A line has the points 0 to grid_line_steps(), in order from `from`. */
int grid_line_steps(GridPoint from, GridPoint to);
GridPoint grid_line_point(GridPoint from, GridPoint to, int step);

/* What Shift does to a drag: the nearest `to` that makes a square, or a line along an axis or a
 * diagonal. */
GridPoint grid_snap_square(GridPoint from, GridPoint to);
GridPoint grid_snap_line(GridPoint from, GridPoint to);
