/* What the files of FmMapCanvas share. */
#pragma once

#include "app/map/map_canvas.h"
#include "app/map/map_overlay.h"
#include "app/map/map_tiles.h"

struct _FmMapCanvas {
    GtkWidget parent;
    FmDocument *document;
    MapCamera camera;
    bool zoom_restored; /* before the display's density was known */
    Look look;
    gboolean grid;
    UpperLayers upper;
    int ceiling;

    MapTiles *tiles;
    GPtrArray *overlays; /* MapOverlay, the lowest first */
    GArray *figures;
    FmMapLayer *cursor_layer;

    FmMapPointer pointer;
    bool has_pointer, ever_pointed;
    FmMapLayer *claimant; /* of the drag */
    bool space_held, panning;
    guint held_key; /* the code of the key that is acting as a button */
    guint edge_scroller;
    Point mouse;
    double zoom_steps; /* part of a step, from a touchpad */
    double pinch;
};

/* Call after changing the camera or anything else that the layers' drawings follow. */
void map_canvas_moved(FmMapCanvas *self);

/* map_pointer.c: what a pointer means, and which layer hears of it. */
void map_pointer_move(FmMapCanvas *self, double x, double y);
void map_pointer_move_to_cell(FmMapCanvas *self, int x, int y);
void map_pointer_leave(FmMapCanvas *self);
void map_pointer_press(FmMapCanvas *self, guint button);
void map_pointer_cancel(FmMapCanvas *self);

/* map_input.c */
void map_input_connect(FmMapCanvas *self);

/* map_actions.c */
void map_actions_insert(FmMapCanvas *self, GtkWidget *page);
void map_canvas_zoom(FmMapCanvas *self, int levels);
