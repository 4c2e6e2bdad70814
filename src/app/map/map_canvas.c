#include "app/map/map_canvas_private.h"

#include "app/backdrop.h"
#include "app/density.h"
#include "app/map/cursor_layer.h"
#include "app/settings.h"
#include "game/attempt.h"
#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(FmMapCanvas, fm_map_canvas, GTK_TYPE_WIDGET)

enum { PROP_TOP_DOWN = 1, PROP_UPPER, PROP_CEILING, PROP_LOOK, PROP_GRID };

static MapOverlay *overlay_at(const FmMapCanvas *self, guint index)
{
    return g_ptr_array_index(self->overlays, index);
}

void map_canvas_moved(FmMapCanvas *self)
{
    for (guint i = 0; i < self->overlays->len; i++)
        overlay_at(self, i)->stale = true;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (!self->document)
        return;
    fm_map_canvas_point_again(self);
    g_signal_emit_by_name(self, "moved");
}

Scene fm_map_canvas_get_scene(FmMapCanvas *self)
{
    const Game *game = fm_document_get_game(self->document);
    const Showing showing = fm_document_get_showing(self->document);
    const Rescue *level = &game->levels.rescues[showing.level];
    return (Scene){.city = fm_document_get_city(self->document),
                   .blocks = scenery_blocks(game, showing_scenery(showing, game)),
                   .view = fm_map_canvas_get_view(self),
                   .look = self->look,
                   .backdrop = fm_theme_backdrop(),
                   .grid = self->grid,
                   .upper = self->upper,
                   .ceiling = self->ceiling - 1,
                   .figures_share_places = rescue_attempt_goals(level)};
}

Scene fm_map_canvas_get_staged_scene(FmMapCanvas *self)
{
    Scene scene = fm_map_canvas_get_scene(self);
    g_array_set_size(self->figures, 0);
    for (guint i = 0; i < self->overlays->len; i++) {
        FmMapLayer *layer = overlay_at(self, i)->layer;
        const FmMapLayerClass *class = FM_MAP_LAYER_GET_CLASS(layer);
        if (class->add_figures && fm_map_layer_get_visible(layer))
            class->add_figures(layer, self, self->figures);
        if (class->stage && fm_map_layer_get_visible(layer))
            class->stage(layer, &scene);
    }
    for (guint i = self->figures->len; i-- > 0;)
        if (!g_array_index(self->figures, Figure, i).sprite)
            g_array_remove_index(self->figures, i);
    scene.figures = (const Figure *)self->figures->data;
    scene.figure_count = self->figures->len;
    return scene;
}

static void fm_map_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    FmMapCanvas *self = FM_MAP_CANVAS(widget);
    const Scene scene = fm_map_canvas_get_staged_scene(self);
    const graphene_point_t corner = fm_snap_to_display(widget, 0, 0);
    gtk_snapshot_translate(snapshot, &corner);
    map_tiles_snapshot(self->tiles, &scene, &self->camera, widget, snapshot);
    for (OverlayPass pass = 0; pass < OVERLAY_PASS_COUNT; pass++)
        for (guint i = 0; i < self->overlays->len; i++)
            map_overlay_snapshot(overlay_at(self, i), pass, self->camera.density, snapshot);
}

static void fm_map_canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    MapCamera *camera = &FM_MAP_CANVAS(widget)->camera;
    const double density = fm_density(widget);
    if (camera->width == width && camera->height == height && camera->density == density)
        return;
    if (camera->density != density && !FM_MAP_CANVAS(widget)->zoom_restored)
        map_camera_set_zoom(camera, camera->zoom_level + map_camera_new(density).zoom_level -
                                        map_camera_new(camera->density).zoom_level);
    FM_MAP_CANVAS(widget)->zoom_restored = false;
    camera->width = width;
    camera->height = height;
    camera->density = density;
    map_canvas_moved(FM_MAP_CANVAS(widget));
}

static void fm_map_canvas_unmap(GtkWidget *widget)
{
    FmMapCanvas *self = FM_MAP_CANVAS(widget);
    fm_map_canvas_end_drag(self);
    map_pointer_leave(self);
    /* The tiles are quick to paint again and take megabytes. */
    map_tiles_free(self->tiles);
    self->tiles = map_tiles_new();
    GTK_WIDGET_CLASS(fm_map_canvas_parent_class)->unmap(widget);
}

static void fm_map_canvas_set_property(GObject *object, guint id, const GValue *value,
                                       GParamSpec *spec)
{
    FmMapCanvas *self = FM_MAP_CANVAS(object);
    if (id == PROP_TOP_DOWN)
        fm_map_canvas_end_drag(self);
    switch (id) {
    case PROP_TOP_DOWN:
        map_camera_set_view(&self->camera, self->camera.turn, g_value_get_boolean(value));
        break;
    case PROP_UPPER: self->upper = g_value_get_int(value); break;
    case PROP_CEILING: self->ceiling = g_value_get_int(value); break;
    case PROP_LOOK:
        self->look =
            g_strcmp0(g_value_get_string(value), "colour") == 0 ? LOOK_COLOUR : LOOK_SPECTRUM;
        break;
    default: self->grid = g_value_get_boolean(value);
    }
    map_canvas_moved(self);
}

static void fm_map_canvas_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    const FmMapCanvas *self = FM_MAP_CANVAS(object);
    switch (id) {
    case PROP_TOP_DOWN: g_value_set_boolean(value, self->camera.top_down); break;
    case PROP_UPPER: g_value_set_int(value, self->upper); break;
    default: g_value_set_int(value, self->ceiling);
    }
}

static void fm_map_canvas_dispose(GObject *object)
{
    FmMapCanvas *self = FM_MAP_CANVAS(object);
    self->claimant = NULL;
    g_ptr_array_set_size(self->overlays, 0);
    if (self->document)
        g_signal_handlers_disconnect_by_data(self->document, self);
    G_OBJECT_CLASS(fm_map_canvas_parent_class)->dispose(object);
}

static void fm_map_canvas_finalize(GObject *object)
{
    FmMapCanvas *self = FM_MAP_CANVAS(object);
    map_tiles_free(self->tiles);
    g_ptr_array_unref(self->overlays);
    g_array_unref(self->figures);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(fm_map_canvas_parent_class)->finalize(object);
}

static void fm_map_canvas_class_init(FmMapCanvasClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    object_class->set_property = fm_map_canvas_set_property;
    object_class->get_property = fm_map_canvas_get_property;
    object_class->dispose = fm_map_canvas_dispose;
    object_class->finalize = fm_map_canvas_finalize;
    widget_class->snapshot = fm_map_canvas_snapshot;
    widget_class->size_allocate = fm_map_canvas_size_allocate;
    widget_class->unmap = fm_map_canvas_unmap;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);

    const GParamFlags setting = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS,
                      both = setting | G_PARAM_READABLE;
    g_object_class_install_property(object_class, PROP_TOP_DOWN,
                                    g_param_spec_boolean("top-down", NULL, NULL, FALSE, both));
    g_object_class_install_property(
        object_class, PROP_UPPER,
        g_param_spec_int("upper", NULL, NULL, UPPER_SHOWN, UPPER_HIDDEN, UPPER_SHOWN, both));
    g_object_class_install_property(
        object_class, PROP_CEILING,
        g_param_spec_int("ceiling", NULL, NULL, 1, CITY_HEIGHT, 1, both));
    g_object_class_install_property(object_class, PROP_LOOK,
                                    g_param_spec_string("look", NULL, NULL, NULL, setting));
    g_object_class_install_property(object_class, PROP_GRID,
                                    g_param_spec_boolean("grid", NULL, NULL, FALSE, setting));
    const char *const signals[] = {"moved", "pointed", "layer-changed"};
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_new(signals[i], FM_TYPE_MAP_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 0);
}

static void fm_map_canvas_init(FmMapCanvas *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->camera = map_camera_new(1);
    self->ceiling = 2;
    self->tiles = map_tiles_new();
    self->overlays = g_ptr_array_new_with_free_func((GDestroyNotify)map_overlay_free);
    self->figures = g_array_new(FALSE, FALSE, sizeof(Figure));
    gtk_widget_set_focusable(widget, TRUE);
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Map of the City"), -1);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(gtk_widget_queue_allocate), NULL);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(map_canvas_moved), self, G_CONNECT_SWAPPED);
    map_input_connect(self);
}

static void on_changed(FmMapCanvas *self, GameParts parts)
{
    if (parts & PART_CITY && !self->claimant)
        fm_map_canvas_point_again(self);
    if (parts & (PART_CITY | PART_SPRITES | PART_BLOCKS | PART_LEVELS))
        gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_showing_changed(FmMapCanvas *self)
{
    on_changed(self, PART_CITY);
}

void fm_map_canvas_attach(FmMapCanvas *self, FmPage *page)
{
    g_settings_bind(fm_settings(), "city-look", self, "look",
                    G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
    g_settings_bind(fm_settings(), "city-grid", self, "grid",
                    G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
    self->document = g_object_ref(fm_page_get_document(page));
    g_signal_connect_swapped(self->document, "changed", G_CALLBACK(on_changed), self);
    g_signal_connect_swapped(self->document, "showing-changed", G_CALLBACK(on_showing_changed),
                             self);
    g_signal_connect_swapped(self->document, "interrupt", G_CALLBACK(fm_map_canvas_end_drag), self);
    g_signal_connect_swapped(self->document, "replaced", G_CALLBACK(map_pointer_cancel), self);
    map_actions_insert(self, GTK_WIDGET(page));

    g_autoptr(FmMapLayer) cursor = g_object_new(FM_TYPE_CURSOR_LAYER, NULL);
    self->cursor_layer = cursor;
    g_ptr_array_add(self->overlays, map_overlay_new(cursor, self));
}

void fm_map_canvas_add_layer(FmMapCanvas *self, FmMapLayer *layer)
{
    /* The cursor stays on top. */
    g_ptr_array_insert(self->overlays, self->overlays->len - 1, map_overlay_new(layer, self));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
