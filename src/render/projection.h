/* Where the world appears on a view's plane. A view is one of the game's four, 0-3, or VIEW_TOP.
 * The plane is endless and measured in the game's pixels. In the world, the block (x, y, z) fills
 * x to x + 1, y to y + 1 and z to z + 1, so the middle of its floor is (x + 0.5, y + 0.5, z). */
#pragma once

#include "game/box.h"
#include "render/area.h"

enum { VIEW_TOP = VIEW_COUNT };

typedef struct {
    double x, y;
} Point;

Point projection_point(int view, double x, double y, double z);

/* The way back: the x and y that, at height `z`, appear at `point`. */
Point projection_locate(int view, Point point, double z);

/* The 16x16 pixels in which a block or a figure is drawn. */
Area projection_stamp(int view, Voxel voxel);

/* The least area that holds the stamps of all of `box`. */
Area projection_area(int view, Box box);

/* The step in the world that goes right (1, 0), down (0, 1) and so on. In an isometric view,
 * right is up and to the right. */
Voxel projection_step(int view, int right, int down);
