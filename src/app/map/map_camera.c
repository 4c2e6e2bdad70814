#include "app/map/map_camera.h"

#include <math.h>

static const Zoom zooms[] = {{1, 8}, {1, 6}, {1, 5}, {1, 4}, {1, 3}, {1, 2},  {1, 1},
                             {2, 1}, {3, 1}, {4, 1}, {6, 1}, {8, 1}, {12, 1}, {16, 1}};

enum { LAST_LEVEL = G_N_ELEMENTS(zooms) - 1, WORLD_MARGIN = CITY_SIDE / 2 };

MapCamera map_camera_new(double density)
{
    MapCamera camera = {.density = density};
    while (camera.zoom_level < LAST_LEVEL && map_camera_scale(&camera) < 1)
        camera.zoom_level++;
    map_camera_centre_on(&camera, CITY_SIDE / 2.0, CITY_SIDE / 2.0);
    return camera;
}

int map_camera_view(const MapCamera *camera)
{
    return camera->top_down ? VIEW_TOP : camera->turn;
}

Zoom map_camera_zoom(const MapCamera *camera)
{
    return zooms[camera->zoom_level];
}

double map_camera_scale(const MapCamera *camera)
{
    const Zoom zoom = map_camera_zoom(camera);
    return zoom.magnify / (zoom.shrink * camera->density);
}

Area map_camera_window(const MapCamera *camera)
{
    const double scale = map_camera_scale(camera), density = camera->density;
    return (Area){lround((camera->centre.x * scale - camera->width / 2) * density),
                  lround((camera->centre.y * scale - camera->height / 2) * density),
                  ceil(camera->width * density), ceil(camera->height * density)};
}

Point map_camera_to_canvas(const MapCamera *camera, Point on_plane)
{
    const Area window = map_camera_window(camera);
    const double scale = map_camera_scale(camera);
    return (Point){on_plane.x * scale - window.x / camera->density,
                   on_plane.y * scale - window.y / camera->density};
}

Point map_camera_to_plane(const MapCamera *camera, Point on_canvas)
{
    const Area window = map_camera_window(camera);
    const Zoom zoom = map_camera_zoom(camera);
    return (Point){(on_canvas.x * camera->density + window.x) * zoom.shrink / zoom.magnify,
                   (on_canvas.y * camera->density + window.y) * zoom.shrink / zoom.magnify};
}

void map_camera_centre_on(MapCamera *camera, double x, double y)
{
    camera->centre =
        projection_point(map_camera_view(camera), CLAMP(x, -WORLD_MARGIN, CITY_SIDE + WORLD_MARGIN),
                         CLAMP(y, -WORLD_MARGIN, CITY_SIDE + WORLD_MARGIN), 0);
}

static void centre_on_plane(MapCamera *camera, Point centre)
{
    const Point ground = projection_locate(map_camera_view(camera), centre, 0);
    map_camera_centre_on(camera, ground.x, ground.y);
}

void map_camera_pan(MapCamera *camera, double right, double down)
{
    const double scale = map_camera_scale(camera);
    centre_on_plane(camera,
                    (Point){camera->centre.x + right / scale, camera->centre.y + down / scale});
}

void map_camera_set_zoom(MapCamera *camera, int level)
{
    camera->zoom_level = CLAMP(level, 0, LAST_LEVEL);
}

void map_camera_zoom_about(MapCamera *camera, int levels, Point on_canvas)
{
    const Point fixed = map_camera_to_plane(camera, on_canvas);
    map_camera_set_zoom(camera, camera->zoom_level + levels);
    camera->centre = fixed;
    map_camera_pan(camera, camera->width / 2 - on_canvas.x, camera->height / 2 - on_canvas.y);
}

void map_camera_fit(MapCamera *camera, Box box)
{
    const Area area = projection_area(map_camera_view(camera), box);
    const double room = fmin(camera->width / area.width, camera->height / area.height);
    camera->zoom_level = LAST_LEVEL;
    while (camera->zoom_level > 0 && map_camera_scale(camera) > room)
        camera->zoom_level--;
    centre_on_plane(camera, (Point){area.x + area.width / 2.0, area.y + area.height / 2.0});
}

void map_camera_set_view(MapCamera *camera, int turn, bool top_down)
{
    const Point ground = projection_locate(map_camera_view(camera), camera->centre, 0);
    camera->turn = turn & (VIEW_COUNT - 1);
    camera->top_down = top_down;
    map_camera_centre_on(camera, ground.x, ground.y);
}
