#include "app/sprites/sprite_canvas.h"

#include "app/arrow_keys.h"
#include "app/controllers.h"
#include "app/density.h"
#include "app/sprites/sprite_actions.h"
#include "app/sprites/sprite_drawing.h"
#include <glib/gi18n.h>
#include <math.h>

struct _FmSpriteCanvas {
    GtkWidget parent;
    FmSpriteEditor *editor;
    Plane plane;
    GridPoint pointer;
    bool has_pointer;
    bool enter_down; /* to ignore the repeats of a held key */
};

G_DEFINE_FINAL_TYPE(FmSpriteCanvas, fm_sprite_canvas, GTK_TYPE_WIDGET)

static int side_of(const FmSpriteCanvas *self)
{
    return easel_side(self->editor->easel);
}

graphene_rect_t fm_sprite_canvas_get_bounds(FmSpriteCanvas *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    /* Less one unit for the grid's last line. */
    const int room = MIN(gtk_widget_get_width(widget), gtk_widget_get_height(widget)) - 1;
    const int units = MAX(room / side_of(self), 1);
    const double density = fm_density(widget),
                 side = side_of(self) * floor(units * density) / density;
    graphene_rect_t bounds = fm_centre_sharply(widget, side + 1, side + 1);
    bounds.size = GRAPHENE_SIZE_INIT(side, side);
    return bounds;
}

static void fm_sprite_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    FmSpriteCanvas *self = FM_SPRITE_CANVAS(widget);
    const graphene_rect_t at = fm_sprite_canvas_get_bounds(self);
    cairo_t *cairo = gtk_snapshot_append_cairo(
        snapshot,
        &GRAPHENE_RECT_INIT(at.origin.x, at.origin.y, at.size.width + 1, at.size.height + 1));
    cairo_translate(cairo, at.origin.x, at.origin.y);
    /* At a fractional scale, smoothing would blur every line of the grid. */
    if (fm_density(widget) != gtk_widget_get_scale_factor(widget))
        cairo_set_antialias(cairo, CAIRO_ANTIALIAS_NONE);
    fm_draw_sprite_plane(cairo, self->editor, self->plane, at.size.width / side_of(self));
    cairo_destroy(cairo);
}

static GridPoint pixel_at(FmSpriteCanvas *self, double x, double y)
{
    const graphene_rect_t at = fm_sprite_canvas_get_bounds(self);
    const double cell = at.size.width / side_of(self);
    return (GridPoint){floor((x - at.origin.x) / cell), floor((y - at.origin.y) / cell)};
}

static Holds holds_of(GdkModifierType state)
{
    return (state & GDK_SHIFT_MASK ? HOLD_CONSTRAIN : 0) |
           (state & GDK_CONTROL_MASK ? HOLD_COPY : 0) | (state & GDK_ALT_MASK ? HOLD_PICK : 0);
}

static Holds current_holds(gpointer controller)
{
    return holds_of(gtk_event_controller_get_current_event_state(controller));
}

static void on_drag_begin(FmSpriteCanvas *self, double x, double y, GtkGestureSingle *gesture)
{
    const guint button = gtk_gesture_single_get_current_button(gesture);
    const Holds by_button = button == GDK_BUTTON_SECONDARY ? HOLD_ERASE
                            : button == GDK_BUTTON_PRIMARY ? 0
                                                           : HOLD_PICK;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    gtk_gesture_set_state(GTK_GESTURE(gesture), GTK_EVENT_SEQUENCE_CLAIMED);
    fm_sprite_editor_press(self->editor, self->plane, pixel_at(self, x, y),
                           current_holds(gesture) | by_button);
}

static void on_drag_update(FmSpriteCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
    double x, y;
    gtk_gesture_drag_get_start_point(gesture, &x, &y);
    fm_sprite_editor_move(self->editor, pixel_at(self, x + dx, y + dy), current_holds(gesture));
}

static void on_drag_end(FmSpriteCanvas *self)
{
    fm_sprite_editor_finish(self->editor);
}

static void on_motion(FmSpriteCanvas *self, double x, double y)
{
    FmSpriteEditor *editor = self->editor;
    const GridPoint point = pixel_at(self, x, y);
    /* GTK repeats a resting pointer's place, which must not take the cursor from the keyboard. */
    if (self->has_pointer && point.x == self->pointer.x && point.y == self->pointer.y)
        return;
    self->has_pointer = true;
    self->pointer = point;
    if (editor->easel->drag.active)
        return;
    fm_sprite_editor_move(editor, point, 0);
    const bool grabs = editor->easel->tool == EASEL_SELECT &&
                       region_contains(editor->easel->work.selection, point.x, point.y);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), grabs ? "move" : "crosshair");
}

static void on_pointer_leave(FmSpriteCanvas *self)
{
    self->has_pointer = self->editor->cursor_shown = false;
    fm_sprite_editor_changed(self->editor);
}

static void on_focus_leave(FmSpriteCanvas *self)
{
    self->enter_down = false;
    fm_sprite_editor_finish(self->editor);
}

static GridPoint cursor_moved(const FmSpriteEditor *editor, GridPoint step)
{
    return (GridPoint){CLAMP(editor->cursor.x + step.x, 0, easel_side(editor->easel) - 1),
                       CLAMP(editor->cursor.y + step.y, 0, easel_side(editor->easel) - 1)};
}

static void take_arrow(FmSpriteEditor *editor, GridPoint step, Holds holds)
{
    Easel *easel = editor->easel;
    if (easel->tool == EASEL_SELECT && easel->work.selection.width && !easel->drag.active) {
        easel_move_selection(easel, step.x, step.y);
        fm_sprite_editor_apply(editor, _("Move"), "sprite-nudge");
    } else {
        fm_sprite_editor_move(editor, cursor_moved(editor, step), holds);
    }
}

/* A tool that takes two points is started by one press of the key and finished by the next. The
 * others work for as long as it is held. */
static bool takes_two_points(EaselTool tool)
{
    return tool == EASEL_LINE || tool == EASEL_RECTANGLE || tool == EASEL_ELLIPSE ||
           tool == EASEL_SELECT;
}

static bool is_enter(guint key)
{
    return fm_is_enter_key(key) || key == GDK_KEY_space;
}

static void take_enter(FmSpriteCanvas *self, Holds holds)
{
    FmSpriteEditor *editor = self->editor;
    if (editor->easel->drag.active)
        fm_sprite_editor_finish(editor);
    else if (editor->easel->tool == EASEL_SELECT && editor->easel->work.selection.width)
        gtk_widget_activate_action(GTK_WIDGET(self), "sprites.deselect", NULL);
    else
        fm_sprite_editor_press(editor, self->plane, cursor_moved(editor, (GridPoint){0}), holds);
}

static gboolean on_key_pressed(FmSpriteCanvas *self, guint key, guint code, GdkModifierType state)
{
    GridPoint step;
    if (is_enter(key)) {
        if (!self->enter_down)
            take_enter(self, holds_of(state));
        self->enter_down = true;
        return TRUE;
    }
    if (!fm_arrow_key_step(key, &step) || state & GDK_ALT_MASK)
        return FALSE;
    if (state & GDK_CONTROL_MASK)
        fm_paint_shift(GTK_WIDGET(self), step);
    else
        take_arrow(self->editor, step, holds_of(state));
    return TRUE;
}

static void on_key_released(FmSpriteCanvas *self, guint key)
{
    if (!is_enter(key) || !self->enter_down)
        return;
    self->enter_down = false;
    if (!takes_two_points(self->editor->easel->drag.tool))
        fm_sprite_editor_finish(self->editor);
}

static void fm_sprite_canvas_finalize(GObject *object)
{
    g_clear_object(&FM_SPRITE_CANVAS(object)->editor);
    G_OBJECT_CLASS(fm_sprite_canvas_parent_class)->finalize(object);
}

static void fm_sprite_canvas_class_init(FmSpriteCanvasClass *class)
{
    G_OBJECT_CLASS(class)->finalize = fm_sprite_canvas_finalize;
    GTK_WIDGET_CLASS(class)->snapshot = fm_sprite_canvas_snapshot;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "spritecanvas");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void fm_sprite_canvas_init(FmSpriteCanvas *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_set_focusable(widget, TRUE);

    fm_handle_drags(widget, 0, G_CALLBACK(on_drag_begin), G_CALLBACK(on_drag_update),
                    G_CALLBACK(on_drag_end));

    fm_handle_motion(widget, G_CALLBACK(on_motion), G_CALLBACK(on_pointer_leave));

    fm_handle_keys(widget, G_CALLBACK(on_key_pressed), G_CALLBACK(on_key_released));

    fm_handle_focus(widget, "leave", G_CALLBACK(on_focus_leave), self);
}

void fm_sprite_canvas_attach(FmSpriteCanvas *self, FmSpriteEditor *editor, Plane plane)
{
    self->editor = g_object_ref(editor);
    self->plane = plane;
    g_signal_connect_object(editor, "changed", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
}
