/* Which part of a view's plane a canvas shows. Zoom counts the display's own pixels, so that each
 * of the game's is a whole number of them at any display scale. */
#pragma once

#include "render/scene.h"

typedef struct {
    int turn;
    bool top_down;
    int zoom_level;
    Point centre;         /* on the plane */
    double width, height; /* of the canvas */
    double density;       /* the display's pixels to one of the canvas's */
} MapCamera;

/* On the middle of the city, at the game's own size. */
MapCamera map_camera_new(double density);

int map_camera_view(const MapCamera *camera);
Zoom map_camera_zoom(const MapCamera *camera);
double map_camera_scale(const MapCamera *camera);

/* The pixels of the zoomed plane that are in sight. */
Area map_camera_window(const MapCamera *camera);

Point map_camera_to_canvas(const MapCamera *camera, Point on_plane);
Point map_camera_to_plane(const MapCamera *camera, Point on_canvas);

/* All of these keep the camera over the world. */
void map_camera_centre_on(MapCamera *camera, double x, double y);
void map_camera_pan(MapCamera *camera, double right, double down);
void map_camera_set_zoom(MapCamera *camera, int level);
void map_camera_zoom_about(MapCamera *camera, int levels, Point on_canvas);
void map_camera_fit(MapCamera *camera, Box box);

/* Keeps the ground in the middle where it is. */
void map_camera_set_view(MapCamera *camera, int turn, bool top_down);
