/* SPDX-License-Identifier: 0BSD
 * Where things appear in the picture. A view turns a cell's offset (dx, dy) from the origin into
 * (u, v). With a height that gives a place, a row and a column, where a 16x16 stamp is drawn at the
 * pixel (8 column, 4 row). The game draws the places whose row and column are both 0-31.
 *
 * These are macros because SDCC emits every static inline function, used or not. */
#pragma once

#include "rules/state.h"

enum {
    PLACE_COUNT = 32, /* of rows, and of columns */
    PLACE_WIDTH = 8,  /* pixels */
    PLACE_HEIGHT = 4
};

#define VIEW_U(view, dx, dy) ((view) == 0 ? (dx) : (view) == 1 ? (dy) : (view) == 2 ? -(dx) : -(dy))
#define VIEW_V(view, dx, dy) VIEW_U(view, dy, -(dx))

/* The way back, from (u, v) to the offset. */
#define VIEW_DX(view, u, v) VIEW_U(view, u, -(v))
#define VIEW_DY(view, u, v) VIEW_U(view, v, u)

#define PLACE_ROW(u, v, height) ((v) - (u)-2 * (height))
#define PLACE_COLUMN(u, v) ((u) + (v))

/* A view key moves the origin so that the player is at this (u, v). */
enum { CENTRED_U = -3, CENTRED_V = 18 };

/* The middle of the view is at (0, MIDDLE_V) on the ground. */
enum { MIDDLE_V = 15 };

/* One step in a Facing. */
#define FACING_DX(facing) VIEW_DX(-(facing)&3, 0, 1)
#define FACING_DY(facing) VIEW_DY(-(facing)&3, 0, 1)

/* Whether a thing's code is one of the four from `first`. */
#define IS_LINKED(code, first) ((uint8_t)((code) - (first)) < LINK_COUNT)
