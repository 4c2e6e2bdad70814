/* What FmMapCanvas is looking at, kept from one run of the program to the next. */
#include "app/map/map_canvas_private.h"

#include <math.h>

void fm_map_canvas_save_view(FmMapCanvas *self, GVariantDict *view)
{
    const MapCamera *camera = &self->camera;
    const Point middle = projection_locate(map_camera_view(camera), camera->centre, 0);
    g_variant_dict_insert(view, "turn", "i", camera->turn);
    g_variant_dict_insert(view, "top-down", "b", camera->top_down);
    g_variant_dict_insert(view, "zoom", "i", camera->zoom_level);
    g_variant_dict_insert(view, "middle", "(dd)", middle.x, middle.y);
    g_variant_dict_insert(view, "upper", "i", self->upper);
    g_variant_dict_insert(view, "ceiling", "i", self->ceiling);
}

void fm_map_canvas_restore_view(FmMapCanvas *self, GVariantDict *view)
{
    MapCamera *camera = &self->camera;
    int number;
    gboolean top_down;
    Point middle;
    if (g_variant_dict_lookup(view, "turn", "i", &number))
        map_camera_set_view(camera, number, camera->top_down);
    if (g_variant_dict_lookup(view, "top-down", "b", &top_down))
        g_object_set(self, "top-down", top_down, NULL);
    if (g_variant_dict_lookup(view, "zoom", "i", &number)) {
        map_camera_set_zoom(camera, number);
        self->zoom_restored = camera->width == 0;
    }
    if (g_variant_dict_lookup(view, "middle", "(dd)", &middle.x, &middle.y) &&
        isfinite(middle.x + middle.y))
        map_camera_centre_on(camera, middle.x, middle.y);
    if (g_variant_dict_lookup(view, "upper", "i", &number))
        g_object_set(self, "upper", CLAMP(number, UPPER_SHOWN, UPPER_HIDDEN), NULL);
    if (g_variant_dict_lookup(view, "ceiling", "i", &number))
        g_object_set(self, "ceiling", CLAMP(number, 1, CITY_HEIGHT), NULL);
    map_canvas_moved(self);
}
