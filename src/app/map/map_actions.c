/* FmMapCanvas's camera: the functions that read and move it, and the "map" actions. */
#include "app/map/map_canvas_private.h"

#include "app/settings.h"

enum { REVEAL_MARGIN = 24, FIT_LEAST_SIDE = 24 };

int fm_map_canvas_get_view(FmMapCanvas *self)
{
    return map_camera_view(&self->camera);
}

int fm_map_canvas_get_turn(FmMapCanvas *self)
{
    return self->camera.turn;
}

double fm_map_canvas_get_scale(FmMapCanvas *self)
{
    return map_camera_scale(&self->camera);
}

Point fm_map_canvas_project(FmMapCanvas *self, double x, double y, double z)
{
    return map_camera_to_canvas(&self->camera,
                                projection_point(fm_map_canvas_get_view(self), x, y, z));
}

Point fm_map_canvas_locate(FmMapCanvas *self, double x, double y, double z)
{
    return projection_locate(fm_map_canvas_get_view(self),
                             map_camera_to_plane(&self->camera, (Point){x, y}), z);
}

graphene_rect_t fm_map_canvas_figure_bounds(FmMapCanvas *self, Voxel at)
{
    const Area stamp = projection_stamp(fm_map_canvas_get_view(self), at);
    const Point corner = map_camera_to_canvas(&self->camera, (Point){stamp.x, stamp.y});
    const double side = SPRITE_SIDE * fm_map_canvas_get_scale(self);
    return GRAPHENE_RECT_INIT(corner.x, corner.y, side, side);
}

Picture *fm_map_canvas_picture(FmMapCanvas *self)
{
    const Scene staged = fm_map_canvas_get_staged_scene(self);
    Scene scene = fm_map_canvas_get_scene(self);
    scene.figures = staged.figures;
    scene.figure_count = staged.figure_count;
    const Area window = map_camera_window(&self->camera);
    Picture *picture = picture_new(window.width, window.height);
    scene_paint(&scene, map_camera_zoom(&self->camera), window.x, window.y, picture);
    return picture;
}

void fm_map_canvas_centre_on(FmMapCanvas *self, double x, double y)
{
    map_camera_centre_on(&self->camera, x, y);
    map_canvas_moved(self);
}

/* How far a coordinate is beyond the margins of a side. */
static double overshoot(double position, double side)
{
    return position - CLAMP(position, REVEAL_MARGIN, side - REVEAL_MARGIN);
}

void fm_map_canvas_reveal(FmMapCanvas *self, Voxel at)
{
    MapCamera *camera = &self->camera;
    const Point point = fm_map_canvas_project(self, at.x + 0.5, at.y + 0.5, at.z);
    const double right = overshoot(point.x, camera->width),
                 down = overshoot(point.y, camera->height);
    if (right == 0 && down == 0)
        return;
    /* A step over the edge scrolls; a leap centres. */
    if (camera->width > 0 && ABS(right) + ABS(down) <= 2 * SPRITE_SIDE * map_camera_scale(camera))
        map_camera_pan(camera, right, down);
    else
        map_camera_centre_on(camera, at.x + 0.5, at.y + 0.5);
    map_canvas_moved(self);
}

void fm_map_canvas_go_to(FmMapCanvas *self, int x, int y)
{
    fm_map_canvas_centre_on(self, x + 0.5, y + 0.5);
    map_pointer_move_to_cell(self, x, y);
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void zoom_to_fit(FmMapCanvas *self)
{
    const Scene scene = fm_map_canvas_get_staged_scene(self);
    Box box = city_bounds(scene.city);
    if (box_is_empty(box))
        box = BOX_CITY;
    for (int i = 0; i < scene.figure_count; i++)
        box = box_union(box, (Box){scene.figures[i].at, scene.figures[i].at});
    const Voxel size = box_size(box);
    const Voxel margin = {MAX(0, FIT_LEAST_SIDE - size.x) / 2, MAX(0, FIT_LEAST_SIDE - size.y) / 2,
                          0};
    map_camera_fit(&self->camera,
                   (Box){voxel_subtract(box.low, margin), voxel_add(box.high, margin)});
    map_canvas_moved(self);
}

void map_canvas_zoom(FmMapCanvas *self, int levels)
{
    MapCamera *camera = &self->camera;
    const Point about = self->has_pointer ? (Point){self->pointer.x, self->pointer.y}
                                          : (Point){camera->width / 2, camera->height / 2};
    map_camera_zoom_about(camera, levels, about);
    map_canvas_moved(self);
}

static void on_zoom(GSimpleAction *action, GVariant *levels, gpointer canvas)
{
    map_canvas_zoom(canvas, g_variant_get_int32(levels));
}

static void on_fit(GSimpleAction *action, GVariant *unused, gpointer canvas)
{
    zoom_to_fit(canvas);
}

static void on_turn(GSimpleAction *action, GVariant *turns, gpointer canvas)
{
    FmMapCanvas *self = canvas;
    fm_map_canvas_end_drag(self);
    /* From the top there is nothing to turn, so the first press only tilts the view. */
    const int turn = self->camera.turn + (self->camera.top_down ? 0 : g_variant_get_int32(turns));
    map_camera_set_view(&self->camera, turn, false);
    g_object_notify(G_OBJECT(self), "top-down");
    map_canvas_moved(self);
}

static void on_ceiling_by(GSimpleAction *action, GVariant *step, gpointer canvas)
{
    const FmMapCanvas *self = canvas;
    const int ceiling = self->ceiling + g_variant_get_int32(step);
    /* While every layer is shown, a new ceiling would seem to do nothing. */
    g_object_set(canvas, "ceiling", CLAMP(ceiling, 1, CITY_HEIGHT), "upper",
                 MAX(self->upper, UPPER_GHOSTED), NULL);
}

static void on_next_upper(GSimpleAction *action, GVariant *unused, gpointer canvas)
{
    g_object_set(canvas, "upper", (FM_MAP_CANVAS(canvas)->upper + 1) % (UPPER_HIDDEN + 1), NULL);
}

void map_actions_insert(FmMapCanvas *self, GtkWidget *page)
{
    static const GActionEntry entries[] = {{"zoom", on_zoom, "i"},
                                           {"fit", on_fit},
                                           {"turn", on_turn, "i"},
                                           {"ceiling-by", on_ceiling_by, "i"},
                                           {"next-upper", on_next_upper}};
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    GActionMap *map = G_ACTION_MAP(group);
    g_action_map_add_action_entries(map, entries, G_N_ELEMENTS(entries), self);
    const char *const properties[] = {"top-down", "upper"};
    for (size_t i = 0; i < G_N_ELEMENTS(properties); i++) {
        g_autoptr(GPropertyAction) action =
            g_property_action_new(properties[i], self, properties[i]);
        g_action_map_add_action(map, G_ACTION(action));
    }
    fm_settings_add_actions(map, (const char *[]){"city-look", "city-grid", NULL});
    gtk_widget_insert_action_group(page, "map", G_ACTION_GROUP(group));
}
