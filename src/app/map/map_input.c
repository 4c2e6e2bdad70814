/* FmMapCanvas's mouse, touchpad and keyboard. */
#include "app/map/map_canvas_private.h"

#include "app/arrow_keys.h"
#include <math.h>

enum { LEAP_CELLS = 8, CURSOR_MARGIN = 32, TOUCHPAD_ZOOM_STEP = 40, EDGE_SCROLL_MAX = 24 };

static void read_modifiers(FmMapCanvas *self, gpointer controller)
{
    self->pointer.modifiers = gtk_event_controller_get_current_event_state(controller) &
                              gtk_accelerator_get_default_mod_mask();
}

static void pan(FmMapCanvas *self, double right, double down)
{
    map_camera_pan(&self->camera, right, down);
    map_canvas_moved(self);
}

static double beyond(double position, double side)
{
    return CLAMP((position - CLAMP(position, 0, side)) / 3, -EDGE_SCROLL_MAX, EDGE_SCROLL_MAX);
}

static Point edge_pull(const FmMapCanvas *self)
{
    if (!self->claimant)
        return (Point){0, 0};
    return (Point){beyond(self->pointer.x, self->camera.width),
                   beyond(self->pointer.y, self->camera.height)};
}

/* A drag that has left the canvas pulls the map along. */
static gboolean scroll_at_edge(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    FmMapCanvas *self = FM_MAP_CANVAS(widget);
    const Point pull = edge_pull(self);
    if (pull.x == 0 && pull.y == 0) {
        self->edge_scroller = 0;
        return G_SOURCE_REMOVE;
    }
    pan(self, pull.x, pull.y);
    return G_SOURCE_CONTINUE;
}

static void on_motion(GtkEventController *motion, double x, double y, FmMapCanvas *self)
{
    /* GTK repeats the last motion after a layout, which must not take over from the keyboard. */
    if ((x == self->mouse.x && y == self->mouse.y && self->has_pointer) || self->held_key)
        return;
    const Point last = self->mouse;
    self->mouse = (Point){x, y};
    read_modifiers(self, motion);
    if (self->panning) {
        self->pointer.x = x;
        self->pointer.y = y;
        pan(self, last.x - x, last.y - y);
        return;
    }
    map_pointer_move(self, x, y);
    const Point pull = edge_pull(self);
    if ((pull.x != 0 || pull.y != 0) && !self->edge_scroller)
        self->edge_scroller =
            gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_at_edge, NULL, NULL);
}

static void on_enter(GtkEventController *motion, double x, double y, FmMapCanvas *self)
{
    /* So that Space pans, unless something is being typed. */
    GtkWidget *widget = GTK_WIDGET(self), *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
    if (!focus || (!GTK_IS_EDITABLE(focus) && !GTK_IS_TEXT_VIEW(focus) &&
                   gtk_widget_get_native(focus) == gtk_widget_get_native(widget)))
        gtk_widget_grab_focus(widget);
    /* A mouse at rest enters when a menu over it closes. */
    if (self->has_pointer && self->pointer.by_keyboard)
        self->mouse = (Point){x, y};
    else
        on_motion(motion, x, y, self);
}

static void on_leave(FmMapCanvas *self)
{
    if (!self->pointer.by_keyboard && !self->panning)
        map_pointer_leave(self);
}

static void on_drag_begin(GtkGestureSingle *gesture, double x, double y, FmMapCanvas *self)
{
    const guint button = gtk_gesture_single_get_current_button(gesture);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    fm_map_canvas_end_drag(self);
    read_modifiers(self, gesture);
    self->mouse = (Point){x, y};
    self->panning = button == GDK_BUTTON_MIDDLE || self->space_held;
    map_pointer_move(self, x, y);
    if (self->panning || button > GDK_BUTTON_SECONDARY)
        return;
    map_pointer_press(self, button);
    /* Where no layer wants the drag, it pans. */
    self->panning = !self->claimant && button == GDK_BUTTON_PRIMARY;
}

/* A finger's moves reach only the gesture. */
static void on_drag_update(GtkGestureDrag *gesture, double right, double down, FmMapCanvas *self)
{
    double x, y;
    gtk_gesture_drag_get_start_point(gesture, &x, &y);
    on_motion(GTK_EVENT_CONTROLLER(gesture), x + right, y + down, self);
}

static void on_drag_end(FmMapCanvas *self)
{
    self->panning = false;
    fm_map_canvas_end_drag(self);
    if (gtk_widget_contains(GTK_WIDGET(self), self->mouse.x, self->mouse.y))
        fm_map_canvas_point_again(self);
    else
        map_pointer_leave(self);
}

static void zoom_by(FmMapCanvas *self, double steps)
{
    self->zoom_steps += steps;
    const int whole = self->zoom_steps;
    self->zoom_steps -= whole;
    if (whole != 0)
        map_canvas_zoom(self, whole);
}

static gboolean on_scroll(GtkEventControllerScroll *scroll, double right, double down,
                          FmMapCanvas *self)
{
    read_modifiers(self, scroll);
    if (gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL)
        zoom_by(self, -down);
    else if (self->pointer.modifiers & GDK_CONTROL_MASK)
        zoom_by(self, -down / TOUCHPAD_ZOOM_STEP);
    else
        pan(self, right, down);
    return TRUE;
}

static void on_pinch_begin(FmMapCanvas *self)
{
    map_pointer_cancel(self);
    self->pinch = 1;
}

static void on_pinch(FmMapCanvas *self, double scale)
{
    zoom_by(self, 2 * log2(scale / self->pinch));
    self->pinch = scale;
}

static bool move_cursor(FmMapCanvas *self, guint keyval)
{
    GridPoint step;
    if (!fm_arrow_key_step(keyval, &step) || self->pointer.modifiers & GDK_ALT_MASK)
        return false;
    const int cells = self->pointer.modifiers & GDK_CONTROL_MASK ? LEAP_CELLS : 1;
    const Voxel from = self->has_pointer ? self->pointer.hit.voxel : fm_map_canvas_get_place(self);
    const Voxel to = voxel_add(
        from, projection_step(fm_map_canvas_get_view(self), step.x * cells, step.y * cells));
    map_pointer_move_to_cell(self, CLAMP(to.x, -CURSOR_MARGIN, CITY_SIDE + CURSOR_MARGIN),
                             CLAMP(to.y, -CURSOR_MARGIN, CITY_SIDE + CURSOR_MARGIN));
    return true;
}

static bool press_by_key(FmMapCanvas *self, guint keyval, guint keycode)
{
    if (!fm_is_enter_key(keyval) && keyval != GDK_KEY_BackSpace)
        return false;
    if (self->held_key || self->claimant)
        return true;
    if (!self->has_pointer) {
        const Voxel place = fm_map_canvas_get_place(self);
        map_pointer_move_to_cell(self, place.x, place.y);
    }
    self->held_key = keycode;
    map_pointer_press(self,
                      keyval == GDK_KEY_BackSpace ? GDK_BUTTON_SECONDARY : GDK_BUTTON_PRIMARY);
    return true;
}

static void hold_space(FmMapCanvas *self, bool held)
{
    if (self->space_held == held)
        return;
    self->space_held = held;
    fm_map_canvas_point_again(self);
}

static gboolean on_key_pressed(GtkEventControllerKey *keys, guint keyval, guint keycode,
                               GdkModifierType state, FmMapCanvas *self)
{
    read_modifiers(self, keys);
    if (keyval == GDK_KEY_space) {
        hold_space(self, true);
        return TRUE;
    }
    if (keyval == GDK_KEY_Escape && self->claimant) {
        map_pointer_cancel(self);
        return TRUE;
    }
    return move_cursor(self, keyval) || press_by_key(self, keyval, keycode);
}

static void release_held_key(FmMapCanvas *self)
{
    if (self->held_key)
        fm_map_canvas_end_drag(self);
    self->held_key = 0;
}

static void on_key_released(GtkEventControllerKey *keys, guint keyval, guint keycode,
                            GdkModifierType state, FmMapCanvas *self)
{
    if (keyval == GDK_KEY_space)
        hold_space(self, false);
    else if (keycode == self->held_key)
        release_held_key(self);
}

/* A key that is let go after this is never reported. */
static void on_focus_lost(FmMapCanvas *self)
{
    hold_space(self, false);
    release_held_key(self);
    if (self->pointer.by_keyboard && !gtk_widget_is_focus(GTK_WIDGET(self)))
        map_pointer_leave(self);
}

static gpointer add(FmMapCanvas *self, gpointer controller)
{
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    return controller;
}

void map_input_connect(FmMapCanvas *self)
{
    g_object_connect(add(self, gtk_event_controller_motion_new()), "signal::enter", on_enter, self,
                     "signal::motion", on_motion, self, "swapped-signal::leave", on_leave, self,
                     NULL);
    g_object_connect(add(self, g_object_new(GTK_TYPE_GESTURE_DRAG, "button", 0, NULL)),
                     "signal::drag-begin", on_drag_begin, self, "signal::drag-update",
                     on_drag_update, self, "swapped-signal::drag-end", on_drag_end, self,
                     "swapped-signal::cancel", map_pointer_cancel, self, NULL);
    g_object_connect(add(self, gtk_gesture_zoom_new()), "swapped-signal::begin", on_pinch_begin,
                     self, "swapped-signal::scale-changed", on_pinch, self, NULL);
    g_object_connect(
        add(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES)),
        "signal::scroll", on_scroll, self, NULL);
    g_object_connect(add(self, gtk_event_controller_key_new()), "signal::key-pressed",
                     on_key_pressed, self, "signal::key-released", on_key_released, self, NULL);
    g_object_connect(add(self, gtk_event_controller_focus_new()), "swapped-signal::leave",
                     on_focus_lost, self, NULL);
}
