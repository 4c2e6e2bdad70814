/* A drag with any button looks round. A click puts a block, or with the right button removes one.
 */
#include "app/ground/ground_canvas.h"

#include "app/controllers.h"
#include "app/notify.h"
#include <glib/gi18n.h>
#include <math.h>

static const double degrees_per_pixel = 0.22;
static const double click_slack_pixels = 5;

/* Why nothing can be built there, or NULL. */
static const char *refusal(Building building, Voxel voxel)
{
    if (building == BUILD_REMOVE)
        return voxel.z < 0 ? _("There is no block there") : NULL;
    if (!city_contains(voxel.x, voxel.y))
        return _("Blocks can only go inside the city");
    return voxel.z >= CITY_HEIGHT ? _("The city is six blocks high at most") : NULL;
}

void fm_ground_canvas_build(FmGroundCanvas *self, Building building)
{
    Hit hit;
    if (!fm_ground_canvas_get_aim(self, &hit))
        return;
    const Voxel voxel = building == BUILD_PUT ? voxel_add(hit.voxel, hit.normal) : hit.voxel;
    const char *reason = refusal(building, voxel);
    if (reason) {
        fm_notify(GTK_WIDGET(self), "%s", reason);
        return;
    }
    g_autofree Game *game = fm_document_begin_edit(self->document);
    city_set_block(&game->cities[fm_ground_canvas_get_showing(self).city], voxel.x, voxel.y,
                   voxel.z, building == BUILD_PUT);
    fm_document_commit(self->document, game,
                       building == BUILD_PUT ? _("Put Block") : _("Remove Block"), NULL);
}

static void point_at(FmGroundCanvas *self, double x, double y)
{
    /* GTK repeats the last motion after a redraw, which must not take the aim from the keys. */
    if (graphene_point_near(&self->pointer, &GRAPHENE_POINT_INIT(x, y), 0.01f))
        return;
    self->pointer = GRAPHENE_POINT_INIT(x, y);
    self->pointer_aims = true;
    fm_ground_canvas_animate(self);
}

static void pointer_left(FmGroundCanvas *self)
{
    self->pointer_aims = false;
    fm_ground_canvas_animate(self);
}

static void drag_began(FmGroundCanvas *self, double x, double y)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->pointer = GRAPHENE_POINT_INIT(x, y);
    self->pointer_aims = true;
    self->dragged = GRAPHENE_POINT_INIT(0, 0);
}

static void drag_went_on(FmGroundCanvas *self, double x, double y)
{
    if (!self->looking && hypot(x, y) < click_slack_pixels)
        return;
    self->looking = true;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "all-scroll");
    roamer_look(&self->roamer, (self->dragged.x - x) * degrees_per_pixel,
                (self->dragged.y - y) * degrees_per_pixel);
    self->dragged = GRAPHENE_POINT_INIT(x, y);
    fm_ground_canvas_animate(self);
}

static void drag_ended(FmGroundCanvas *self, double x, double y, GtkGestureSingle *drag)
{
    const guint button = gtk_gesture_single_get_current_button(drag);
    const bool clicked = !self->looking;
    self->looking = false;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "crosshair");
    if (clicked && (button == GDK_BUTTON_PRIMARY || button == GDK_BUTTON_SECONDARY))
        fm_ground_canvas_build(self, button == GDK_BUTTON_PRIMARY ? BUILD_PUT : BUILD_REMOVE);
    fm_ground_canvas_animate(self);
}

/* It is about to end, and must not count as a click. */
static void drag_cancelled(FmGroundCanvas *self)
{
    self->looking = true;
}

void fm_ground_canvas_listen_to_pointer(FmGroundCanvas *self)
{
    fm_handle_motion(GTK_WIDGET(self), G_CALLBACK(point_at), G_CALLBACK(pointer_left));

    GtkGesture *drag = fm_handle_drags(GTK_WIDGET(self), 0, G_CALLBACK(drag_began),
                                       G_CALLBACK(drag_went_on), G_CALLBACK(drag_ended));
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(drag_cancelled), self);
}
