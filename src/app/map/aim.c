#include "app/map/aim.h"

#include "app/map/map_draw.h"
#include <math.h>

enum { LABEL_RIGHT = 44, LABEL_DOWN = 34 };

GridPoint aim_follow(const Aim *aim, FmMapCanvas *canvas, const FmMapPointer *pointer)
{
    if (pointer->by_keyboard)
        return (GridPoint){pointer->hit.voxel.x, pointer->hit.voxel.y};
    const Point point = fm_map_canvas_locate(canvas, pointer->x, pointer->y, aim->plane);
    return (GridPoint){floor(point.x + aim->grip.x), floor(point.y + aim->grip.y)};
}

static Aim aim_at_face(FmMapCanvas *canvas, const FmMapPointer *pointer, AimKind kind)
{
    const Hit hit = pointer->hit;
    const bool on_ground = hit.voxel.z<0, on_top = hit.normal.z> 0;
    Aim aim = {kind == AIM_AT_SPACE || on_ground ? voxel_add(hit.voxel, hit.normal) : hit.voxel,
               on_top && !on_ground, hit.voxel.z + (on_top ? 1 : 0.5)};
    const GridPoint cell = aim_follow(&aim, canvas, pointer);
    if (!on_top || cell.x != aim.place.x || cell.y != aim.place.y) {
        /* A face's stepped edge strays a little from the true one. */
        const Point point = fm_map_canvas_locate(canvas, pointer->x, pointer->y, aim.plane);
        const double slack = on_top ? 0.4 : 0;
        const Point to_middle = {aim.place.x + 0.5 - point.x, aim.place.y + 0.5 - point.y};
        aim.grip = (Point){to_middle.x - CLAMP(to_middle.x, -slack, slack),
                           to_middle.y - CLAMP(to_middle.y, -slack, slack)};
    }
    return aim;
}

Aim aim_take(FmMapCanvas *canvas, const FmMapPointer *pointer, AimKind kind, int layer)
{
    const int z = layer - 1;
    if (layer == 0)
        return aim_at_face(canvas, pointer, kind);

    /* Pointing at a block of the layer means that block; elsewhere it means the layer's floor. */
    Aim aim = {.plane = z};
    if (pointer->hit.voxel.z == z) {
        aim = aim_at_face(canvas, pointer, AIM_AT_BLOCK);
    } else {
        const GridPoint cell = aim_follow(&aim, canvas, pointer);
        aim.place = (Voxel){cell.x, cell.y, z};
    }
    aim.on_top = false;
    return aim;
}

void aim_draw_size(FmMapCanvas *canvas, cairo_t *cairo, int width, int depth)
{
    const FmMapPointer *pointer = fm_map_canvas_get_pointer(canvas);
    g_autofree char *text = g_strdup_printf("%d × %d", width, depth);
    const int rightmost = gtk_widget_get_width(GTK_WIDGET(canvas)) - LABEL_RIGHT;
    const Point at = {
        CLAMP(pointer->x + LABEL_RIGHT, LABEL_RIGHT, rightmost),
        CLAMP(pointer->y + LABEL_DOWN, LABEL_DOWN, gtk_widget_get_height(GTK_WIDGET(canvas)))};
    fm_map_draw_label(canvas, cairo, at, text, MAP_BLUE);
}
