/* The city as a map that can be panned, zoomed and turned, with FmMapLayers over it. A page puts
 * one in its template, with FmMapControls in an overlay, and then:
 *
 *     fm_map_canvas_attach(self->canvas, FM_PAGE(self));
 *     fm_map_canvas_add_layer(self->canvas, layer);
 *
 * and has FM_MAP_COMMANDS in its table of commands.
 *
 * Properties: "top-down", "upper" (an UpperLayers), "ceiling" (counting from 1), "look", "grid".
 * Signals: moved () when the camera has; pointed () when the pointer has; layer-changed (). */
#pragma once

#include "app/map/map_layer.h"
#include "app/page.h"

#define FM_TYPE_MAP_CANVAS fm_map_canvas_get_type()
G_DECLARE_FINAL_TYPE(FmMapCanvas, fm_map_canvas, FM, MAP_CANVAS, GtkWidget)

// clang-format off
#define FM_MAP_COMMANDS \
    {NULL, N_("Map"), NULL}, \
    {"map.turn(-1)", N_("Turn the View Left"), "q"}, \
    {"map.turn(1)", N_("Turn the View Right"), "w"}, \
    {"map.top-down", N_("View from the Top"), "t"}, \
    {"map.zoom(1)", N_("Zoom In"), "plus equal KP_Add <Control>plus <Control>equal"}, \
    {"map.zoom(-1)", N_("Zoom Out"), "minus KP_Subtract <Control>minus"}, \
    {"map.fit", N_("Zoom to Fit"), "<Control>0 Home"}, \
    {NULL, N_("Pan While Held"), "space"}, \
    {NULL, N_("Move the Cursor"), "Left Right Up Down"}, \
    {NULL, N_("Click at the Cursor; Hold to Drag"), "Return"}, \
    {NULL, N_("Right-Click at the Cursor"), "BackSpace"}, \
    {NULL, N_("Cancel a Drag"), "Escape"}
// clang-format on

/* Shows the page's document, and gives the page the "map" actions. */
void fm_map_canvas_attach(FmMapCanvas *self, FmPage *page);

/* Takes a reference. The last one added is on top. */
void fm_map_canvas_add_layer(FmMapCanvas *self, FmMapLayer *layer);

/* 0-3 or VIEW_TOP; and 0-3 even from the top. */
int fm_map_canvas_get_view(FmMapCanvas *self);
int fm_map_canvas_get_turn(FmMapCanvas *self);

/* The canvas's pixels to one of the game's. A block is 16 of those across. */
double fm_map_canvas_get_scale(FmMapCanvas *self);

/* The document's city with the canvas's view, look and ceiling, before any layer changes it. */
Scene fm_map_canvas_get_scene(FmMapCanvas *self);
/* As it is shown. It holds until the canvas or a layer next changes. */
Scene fm_map_canvas_get_staged_scene(FmMapCanvas *self);

/* From the world to the canvas and back, as in render/projection.h. */
Point fm_map_canvas_project(FmMapCanvas *self, double x, double y, double z);
Point fm_map_canvas_locate(FmMapCanvas *self, double x, double y, double z);

/* Where a figure's sprite is, in the canvas. */
graphene_rect_t fm_map_canvas_figure_bounds(FmMapCanvas *self, Voxel at);

/* NULL while the pointer is elsewhere. */
const FmMapPointer *fm_map_canvas_get_pointer(FmMapCanvas *self);
/* Where a figure would stand at the pointer; without one, where it last was, or at the middle of
 * the canvas once that place is out of sight. */
Voxel fm_map_canvas_get_place(FmMapCanvas *self);

void fm_map_canvas_centre_on(FmMapCanvas *self, double x, double y);
/* Pans there if it is out of sight. */
void fm_map_canvas_reveal(FmMapCanvas *self, Voxel at);
/* Centres on a cell and puts the keyboard's cursor there. */
void fm_map_canvas_go_to(FmMapCanvas *self, int x, int y);

/* For a page's methods of these names. Restoring also works before the canvas has a size. */
void fm_map_canvas_save_view(FmMapCanvas *self, GVariantDict *view);
void fm_map_canvas_restore_view(FmMapCanvas *self, GVariantDict *view);

/* Tells the layers of the pointer again, as when what a click would do has changed. */
void fm_map_canvas_point_again(FmMapCanvas *self);
/* As if the button had been released. */
void fm_map_canvas_end_drag(FmMapCanvas *self);

/* What is in sight, at the display's resolution, without what the layers draw or stage. */
Picture *fm_map_canvas_picture(FmMapCanvas *self);
