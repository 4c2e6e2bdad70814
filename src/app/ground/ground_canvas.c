#include "app/ground/ground_canvas.h"

#include "app/density.h"
#include "render/level_scene.h"

G_DEFINE_FINAL_TYPE(FmGroundCanvas, fm_ground_canvas, GTK_TYPE_WIDGET)

enum {
    /* While it moves, a larger picture is drawn coarser. */
    MOST_MOVING_PIXELS = 1920 * 1200,
    CROSSHAIR_ARM = 7
};

static const double sweep_seconds = 2;
/* The radar's sweep stops this long after all else has, so that a view at rest costs nothing. */
static const gint64 sweep_lingers = 4 * G_USEC_PER_SEC;
static const double first_step_seconds = 1 / 60.0, longest_step_seconds = 0.1;

static guint changed_signal;

static const Game *game_of(FmGroundCanvas *self)
{
    return fm_document_get_game(self->document);
}

static void redraw(FmGroundCanvas *self)
{
    self->frame_is_fresh = false;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean animate(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    FmGroundCanvas *self = FM_GROUND_CANVAS(widget);
    const gint64 now = gdk_frame_clock_get_frame_time(clock);
    const double seconds = self->last_frame ? MIN((double)(now - self->last_frame) / G_USEC_PER_SEC,
                                                  longest_step_seconds)
                                            : first_step_seconds;
    const World world = {.columns = self->city.columns, .tweaks = game_of(self)->levels.tweaks};
    const Eye before = self->roamer.eye;
    const bool moving = roamer_advance(&self->roamer, &world, seconds);
    if (moving || !self->last_moved)
        self->last_moved = now;
    self->last_frame = now;
    self->sweep += seconds / sweep_seconds;
    redraw(self);
    if (!eye_equal(before, self->roamer.eye))
        g_signal_emit(self, changed_signal, 0);
    if (moving || (self->look == GROUND_WIREFRAME && now - self->last_moved < sweep_lingers))
        return G_SOURCE_CONTINUE;
    self->animation = 0;
    return G_SOURCE_REMOVE;
}

Showing fm_ground_canvas_get_showing(FmGroundCanvas *self)
{
    if (self->followed && self->roamer.gait == GAIT_FOLLOW)
        return showing_of_level(game_of(self),
                                fm_player_get_report(self->followed)->progress.rescue);
    return fm_document_get_showing(self->document);
}

void fm_ground_canvas_animate(FmGroundCanvas *self)
{
    const bool following = self->roamer.gait == GAIT_FOLLOW;
    level_open_city(&self->city, game_of(self), fm_ground_canvas_get_showing(self),
                    following ? self->roamer.after.progress.switches : 0);
    redraw(self);
    self->last_moved = 0;
    if (!self->animation && gtk_widget_get_mapped(GTK_WIDGET(self))) {
        self->last_frame = 0;
        self->animation = gtk_widget_add_tick_callback(GTK_WIDGET(self), animate, NULL, NULL);
    }
    g_signal_emit(self, changed_signal, 0);
}

void fm_ground_canvas_attach(FmGroundCanvas *self, FmDocument *document)
{
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(fm_ground_canvas_animate), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "showing-changed", G_CALLBACK(fm_ground_canvas_animate), self,
                            G_CONNECT_SWAPPED);
    fm_ground_canvas_animate(self);
}

void fm_ground_canvas_enter(FmGroundCanvas *self, Voxel voxel, double heading)
{
    fm_ground_canvas_stop_following(self);
    roamer_enter(&self->roamer, &self->city, voxel, heading);
    roamer_face_open_way(&self->roamer, &self->city);
    fm_ground_canvas_animate(self);
}

void fm_ground_canvas_set_gait(FmGroundCanvas *self, Gait gait)
{
    if (gait == GAIT_FOLLOW) {
        fm_ground_canvas_start_following(self);
    } else {
        fm_ground_canvas_stop_following(self);
        roamer_set_gait(&self->roamer, &self->city, gait);
    }
    fm_ground_canvas_animate(self);
}

static GroundScene scene_of(FmGroundCanvas *self)
{
    return (GroundScene){.city = &self->city,
                         .sprites = game_of(self)->sprites,
                         .eye = self->roamer.eye,
                         .look = self->look,
                         .radar = self->look == GROUND_WIREFRAME,
                         .sweep = self->sweep};
}

bool fm_ground_canvas_get_aim(FmGroundCanvas *self, Hit *hit)
{
    const int width = gtk_widget_get_width(GTK_WIDGET(self)),
              height = gtk_widget_get_height(GTK_WIDGET(self));
    const GroundScene scene = scene_of(self);
    if (self->looking || (self->followed && !self->pointer_aims) || width <= 0 || height <= 0)
        return false;
    return self->pointer_aims
               ? ground_pick(&scene, width, height, self->pointer.x, self->pointer.y, hit)
               : ground_pick(&scene, width, height, width / 2, height / 2, hit);
}

void fm_ground_canvas_paint(FmGroundCanvas *self, const Hit *aim, Picture *picture)
{
    GroundScene scene = scene_of(self);
    const Levels *levels = &game_of(self)->levels;
    Crowd crowd;
    if (self->roamer.gait == GAIT_FOLLOW)
        crowd_from_tick(&crowd, &levels->rescues[fm_ground_canvas_get_showing(self).level],
                        &self->roamer.before, &self->roamer.after, self->roamer.part);
    else
        crowd_from_levels(&crowd, levels, fm_ground_canvas_get_showing(self));
    scene.crowd = &crowd;
    scene.aim = aim;
    ground_paint(&scene, picture);
}

static bool has_size(cairo_surface_t *surface, int width, int height)
{
    return surface && cairo_image_surface_get_width(surface) == width &&
           cairo_image_surface_get_height(surface) == height;
}

static void drop_frames(FmGroundCanvas *self)
{
    g_clear_pointer(&self->frame, cairo_surface_destroy);
    g_clear_pointer(&self->spare, cairo_surface_destroy);
}

static void paint_frame(FmGroundCanvas *self, int width, int height)
{
    Hit aim;
    const bool aimed =
        fm_ground_canvas_get_aim(self, &aim) && city_contains(aim.voxel.x, aim.voxel.y);
    cairo_surface_t *surface = self->spare;
    if (!has_size(surface, width, height)) {
        cairo_surface_destroy(surface);
        surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    }
    cairo_surface_flush(surface);
    fm_ground_canvas_paint(
        self, aimed ? &aim : NULL,
        &(Picture){width, height, (Colour *)cairo_image_surface_get_data(surface)});
    cairo_surface_mark_dirty(surface);
    self->spare = self->frame;
    self->frame = surface;
    self->frame_is_fresh = true;
}

static void snapshot_crosshair(GtkSnapshot *snapshot, int x, int y)
{
    static const GdkRGBA shades[] = {{1, 1, 1, 0.9f}, {0, 0, 0, 0.55f}};
    for (int rim = 1; rim >= 0; rim--) {
        const int arm = CROSSHAIR_ARM + rim, half = 1 + rim;
        gtk_snapshot_append_color(snapshot, &shades[rim],
                                  &GRAPHENE_RECT_INIT(x - arm, y - half, 2 * arm, 2 * half));
        gtk_snapshot_append_color(snapshot, &shades[rim],
                                  &GRAPHENE_RECT_INIT(x - half, y - arm, 2 * half, 2 * arm));
    }
}

static void fm_ground_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    FmGroundCanvas *self = FM_GROUND_CANVAS(widget);
    const int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    int across = width * fm_density(widget), down = height * fm_density(widget);
    if (across <= 0 || down <= 0)
        return;
    while ((self->animation || self->looking) && across * down > MOST_MOVING_PIXELS) {
        across /= 2;
        down /= 2;
    }
    if (!self->frame_is_fresh || !has_size(self->frame, across, down))
        paint_frame(self, across, down);

    /* With no GPU, GTK would take twice as long over a texture. */
    cairo_t *cairo = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
    cairo_scale(cairo, (double)width / across, (double)height / down);
    cairo_set_source_surface(cairo, self->frame, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    cairo_paint(cairo);
    cairo_destroy(cairo);
    if (!self->pointer_aims && !self->followed)
        snapshot_crosshair(snapshot, width / 2, height / 2);
}

static void fm_ground_canvas_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(fm_ground_canvas_parent_class)->map(widget);
    fm_ground_canvas_animate(FM_GROUND_CANVAS(widget));
}

static void fm_ground_canvas_unmap(GtkWidget *widget)
{
    FmGroundCanvas *self = FM_GROUND_CANVAS(widget);
    if (self->animation)
        gtk_widget_remove_tick_callback(widget, self->animation);
    self->animation = 0;
    self->roamer.held = 0;
    drop_frames(self);
    GTK_WIDGET_CLASS(fm_ground_canvas_parent_class)->unmap(widget);
}

static void fm_ground_canvas_dispose(GObject *object)
{
    FmGroundCanvas *self = FM_GROUND_CANVAS(object);
    fm_ground_canvas_stop_following(self);
    drop_frames(self);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(fm_ground_canvas_parent_class)->dispose(object);
}

static void fm_ground_canvas_class_init(FmGroundCanvasClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = fm_ground_canvas_dispose;
    widget_class->snapshot = fm_ground_canvas_snapshot;
    widget_class->map = fm_ground_canvas_map;
    widget_class->unmap = fm_ground_canvas_unmap;
    gtk_widget_class_set_css_name(widget_class, "groundcanvas");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    changed_signal = g_signal_new("changed", FM_TYPE_GROUND_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void fm_ground_canvas_init(FmGroundCanvas *self)
{
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "crosshair");
    fm_ground_canvas_listen_to_pointer(self);
    fm_ground_canvas_listen_to_keys(self);
}
