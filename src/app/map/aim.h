/* Which place a press means, and which cell the drag from it is at. A drag stays at the height
 * where it began, so it does not climb over what it passes. */
#pragma once

#include "app/map/map_canvas.h"
#include "game/stencil.h"

typedef enum { AIM_AT_SPACE, AIM_AT_BLOCK } AimKind;

typedef struct {
    Voxel place;
    bool on_top;  /* at a top face, rather than at a side or in a chosen layer */
    double plane; /* the height at which the pointer moves */
    Point grip;   /* from the pointer to its cell, on that plane */
} Aim;

/* `layer` is 1-6, or 0 to go by the face under the pointer. */
Aim aim_take(FmMapCanvas *canvas, const FmMapPointer *pointer, AimKind kind, int layer);
GridPoint aim_follow(const Aim *aim, FmMapCanvas *canvas, const FmMapPointer *pointer);

/* Writes the size of a drag beside the pointer. */
void aim_draw_size(FmMapCanvas *canvas, cairo_t *cairo, int width, int depth);
