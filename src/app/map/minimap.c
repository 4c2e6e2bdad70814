#include "app/map/minimap.h"

#include "app/map/map_draw.h"
#include "app/pixel_view.h"
#include <glib/gi18n.h>
#include <math.h>

enum { WEDGE_LENGTH = 22, WEDGE_HALF_DEGREES = 35 };

struct _FmMinimap {
    GtkWidget parent;
    FmMapCanvas *canvas;
    Eye eye;
    bool has_eye;
};

G_DEFINE_FINAL_TYPE(FmMinimap, fm_minimap, GTK_TYPE_WIDGET)

static void path_canvas(FmMinimap *self, cairo_t *cairo)
{
    const int width = gtk_widget_get_width(GTK_WIDGET(self->canvas));
    const int height = gtk_widget_get_height(GTK_WIDGET(self->canvas));
    const Point corners[] = {{0, 0}, {width, 0}, {width, height}, {0, height}};
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
        const Point cell = fm_map_canvas_locate(self->canvas, corners[i].x, corners[i].y, 0);
        cairo_line_to(cairo, cell.x, cell.y);
    }
}

static void path_eye(Eye eye, cairo_t *cairo)
{
    const double ahead = radians(90 - eye.heading), half = radians(WEDGE_HALF_DEGREES);
    const double x = CLAMP(eye.at.x, 0, CITY_SIDE), y = CLAMP(eye.at.y, 0, CITY_SIDE);
    cairo_move_to(cairo, x, y);
    cairo_arc(cairo, x, y, WEDGE_LENGTH, ahead - half, ahead + half);
}

static void fm_minimap_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    FmMinimap *self = FM_MINIMAP(widget);
    const Scene scene = fm_map_canvas_get_scene(self->canvas);
    const graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, CITY_SIDE, CITY_SIDE);
    g_autoptr(Picture) picture = scene_minimap(&scene);
    cairo_t *cairo = gtk_snapshot_append_cairo(snapshot, &bounds);
    fm_paint_picture(cairo, picture, &bounds);
    if (self->has_eye)
        path_eye(self->eye, cairo);
    else
        path_canvas(self, cairo);
    cairo_close_path(cairo);
    fm_map_stroke(cairo, MAP_BLUE);
    cairo_destroy(cairo);
}

static void on_drag(GtkGestureDrag *gesture, double unused_x, double unused_y, FmMinimap *self)
{
    double x, y;
    if (gtk_gesture_get_point(GTK_GESTURE(gesture),
                              gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(gesture)),
                              &x, &y))
        fm_map_canvas_centre_on(self->canvas, CLAMP(x, 0, CITY_SIDE), CLAMP(y, 0, CITY_SIDE));
}

static void fm_minimap_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                               int *minimum, int *natural, int *minimum_baseline,
                               int *natural_baseline)
{
    *minimum = *natural = CITY_SIDE;
    *minimum_baseline = *natural_baseline = -1;
}

static void fm_minimap_class_init(FmMinimapClass *class)
{
    GTK_WIDGET_CLASS(class)->snapshot = fm_minimap_snapshot;
    GTK_WIDGET_CLASS(class)->measure = fm_minimap_measure;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void fm_minimap_init(FmMinimap *self)
{
    GtkGesture *drag = gtk_gesture_drag_new();
    g_object_connect(drag, "signal::drag-begin", on_drag, self, "signal::drag-update", on_drag,
                     self, NULL);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
    gtk_widget_set_valign(GTK_WIDGET(self), GTK_ALIGN_START);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Minimap"), -1);
}

void fm_minimap_set_canvas(FmMinimap *self, FmMapCanvas *canvas)
{
    self->canvas = canvas;
    g_signal_connect_object(canvas, "moved", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
}

void fm_minimap_set_eye(FmMinimap *self, const Eye *eye)
{
    self->has_eye = eye;
    if (eye)
        self->eye = *eye;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
