/* What FmMapCanvas's pointer is over, and which layer hears of it. */
#include "app/map/map_canvas_private.h"

#include <math.h>

static Voxel standing_place(const City *city, Hit hit)
{
    Voxel at = voxel_add(hit.voxel, hit.normal);
    while (city_has_block(city, at.x, at.y, at.z))
        at.z++;
    while (at.z > 0 && !city_has_block(city, at.x, at.y, at.z - 1))
        at.z--;
    return at;
}

static Hit pick(FmMapCanvas *self, const Scene *scene, double x, double y)
{
    const Point point = map_camera_to_plane(&self->camera, (Point){x, y});
    return scene_pick(scene, floor(point.x), floor(point.y));
}

static void tell_hover(FmMapCanvas *self)
{
    const char *cursor = self->panning ? "grabbing" : self->space_held ? "grab" : NULL;
    for (guint i = self->overlays->len; i-- > 0;) {
        FmMapLayer *layer = ((MapOverlay *)g_ptr_array_index(self->overlays, i))->layer;
        const FmMapLayerClass *class = FM_MAP_LAYER_GET_CLASS(layer);
        if (!class->hover)
            continue;
        const bool reached = self->has_pointer && !cursor && fm_map_layer_get_visible(layer);
        const char *wanted = class->hover(layer, self, reached ? &self->pointer : NULL);
        cursor = reached ? wanted : cursor;
    }
    GdkCursor *shown = gtk_widget_get_cursor(GTK_WIDGET(self));
    if (g_strcmp0(cursor, shown ? gdk_cursor_get_name(shown) : NULL) != 0)
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), cursor);
}

static void tell_layers(FmMapCanvas *self)
{
    if (!self->claimant)
        tell_hover(self);
    else if (FM_MAP_LAYER_GET_CLASS(self->claimant)->drag)
        FM_MAP_LAYER_GET_CLASS(self->claimant)->drag(self->claimant, self, &self->pointer);
    fm_map_layer_changed(self->cursor_layer);
    g_signal_emit_by_name(self, "pointed");
}

void fm_map_canvas_point_again(FmMapCanvas *self)
{
    if (!self->has_pointer)
        return;
    const Scene scene = fm_map_canvas_get_scene(self);
    FmMapPointer *pointer = &self->pointer;
    if (pointer->by_keyboard) {
        /* The cursor is on its cell's highest block, even behind another. */
        Voxel at = pointer->hit.voxel;
        at.z = column_height(city_column(scene.city, at.x, at.y) & scene_solid_heights(&scene)) - 1;
        const Point point = fm_map_canvas_project(self, at.x + 0.5, at.y + 0.5, at.z + 1);
        pointer->hit = (Hit){at, {0, 0, 1}};
        pointer->x = point.x;
        pointer->y = point.y;
    } else {
        pointer->hit = pick(self, &scene, pointer->x, pointer->y);
    }
    pointer->stand = standing_place(scene.city, pointer->hit);
    tell_layers(self);
}

void map_pointer_move(FmMapCanvas *self, double x, double y)
{
    self->pointer.x = x;
    self->pointer.y = y;
    self->pointer.by_keyboard = false;
    self->has_pointer = self->ever_pointed = true;
    fm_map_canvas_point_again(self);
}

void map_pointer_move_to_cell(FmMapCanvas *self, int x, int y)
{
    self->pointer.hit.voxel = (Voxel){x, y, 0};
    self->pointer.by_keyboard = true;
    self->has_pointer = self->ever_pointed = true;
    fm_map_canvas_point_again(self);
    fm_map_canvas_reveal(self, self->pointer.stand);
}

void map_pointer_leave(FmMapCanvas *self)
{
    if (self->claimant || !self->has_pointer)
        return;
    self->has_pointer = false;
    tell_layers(self);
}

void map_pointer_press(FmMapCanvas *self, guint button)
{
    if (self->claimant)
        return;
    self->pointer.button = button;
    for (guint i = self->overlays->len; i-- > 0 && !self->claimant;) {
        FmMapLayer *layer = ((MapOverlay *)g_ptr_array_index(self->overlays, i))->layer;
        const FmMapLayerClass *class = FM_MAP_LAYER_GET_CLASS(layer);
        if (class->press && fm_map_layer_get_visible(layer) &&
            class->press(layer, self, &self->pointer))
            self->claimant = layer;
    }
    if (!self->claimant)
        self->pointer.button = 0;
    g_signal_emit_by_name(self, "pointed");
}

static void end_drag(FmMapCanvas *self, bool cancelled)
{
    FmMapLayer *layer = g_steal_pointer(&self->claimant);
    if (!layer)
        return;
    const FmMapLayerClass *class = FM_MAP_LAYER_GET_CLASS(layer);
    const FmMapPointer last = self->pointer;
    self->pointer.button = 0;
    if (cancelled && class->cancel)
        class->cancel(layer);
    else if (!cancelled && class->release)
        class->release(layer, self, &last);
    fm_map_canvas_point_again(self);
}

void fm_map_canvas_end_drag(FmMapCanvas *self)
{
    end_drag(self, false);
}

void map_pointer_cancel(FmMapCanvas *self)
{
    end_drag(self, true);
}

const FmMapPointer *fm_map_canvas_get_pointer(FmMapCanvas *self)
{
    return self->has_pointer ? &self->pointer : NULL;
}

Voxel fm_map_canvas_get_place(FmMapCanvas *self)
{
    const Scene scene = fm_map_canvas_get_scene(self);
    const Voxel last = self->pointer.stand;
    const Point point = fm_map_canvas_project(self, last.x + 0.5, last.y + 0.5, last.z);
    if (self->has_pointer ||
        (self->ever_pointed && gtk_widget_contains(GTK_WIDGET(self), point.x, point.y)))
        return standing_place(scene.city, (Hit){last});
    return standing_place(scene.city,
                          pick(self, &scene, self->camera.width / 2, self->camera.height / 2));
}
