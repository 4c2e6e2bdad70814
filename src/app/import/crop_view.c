#include "app/import/crop_view.h"

#include "app/arrow_keys.h"
#include "app/controllers.h"
#include "app/widget_drawing.h"
#include <math.h>

/* In the widget's own units. */
enum { MARGIN = 5, HANDLE = 8, GRIP = 12, KEY_STEP = 2 };

struct _FmCropView {
    GtkWidget parent;
    GdkTexture *texture;
    int width, height;
    Area frame;
    FmFrameFreedom freedom;
    Point shape; /* the frame's size when it was set, so that rounding does not add up */

    Area grabbed;
    GridPoint corner; /* that is dragged: -1 or 1 each way, or 0 for the whole frame */
};

G_DEFINE_FINAL_TYPE(FmCropView, fm_crop_view, GTK_TYPE_WIDGET)

static guint changed_signal;

static double scale_of(FmCropView *self)
{
    return fmax(fmin((gtk_widget_get_width(GTK_WIDGET(self)) - 2.0 * MARGIN) / self->width,
                     (gtk_widget_get_height(GTK_WIDGET(self)) - 2.0 * MARGIN) / self->height),
                1e-6);
}

static graphene_rect_t on_widget(FmCropView *self, Area area)
{
    const double scale = scale_of(self);
    const double left = (gtk_widget_get_width(GTK_WIDGET(self)) - self->width * scale) / 2;
    const double top = (gtk_widget_get_height(GTK_WIDGET(self)) - self->height * scale) / 2;
    return GRAPHENE_RECT_INIT(round(left + area.x * scale), round(top + area.y * scale),
                              ceil(area.width * scale), ceil(area.height * scale));
}

/* White with a black edge, to show on any picture. */
static void append_outline(GtkSnapshot *snapshot, graphene_rect_t rectangle, float thickness)
{
    static const GdkRGBA black = {0, 0, 0, 0.7F}, white = {1, 1, 1, 1};
    fm_draw_frame(snapshot, rectangle, 1, black);
    fm_draw_frame(snapshot, *graphene_rect_inset(&rectangle, thickness, thickness), thickness,
                  white);
}

static void fm_crop_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    FmCropView *self = FM_CROP_VIEW(widget);
    if (!self->texture)
        return;
    const Area space = {0, 0, self->width, self->height};
    const graphene_rect_t whole = on_widget(self, space),
                          frame = on_widget(self, area_intersect(self->frame, space));
    gtk_snapshot_append_color(snapshot, &(GdkRGBA){0.5F, 0.5F, 0.5F, 1}, &whole);
    gtk_snapshot_append_texture(snapshot, self->texture, &whole);
    gtk_snapshot_append_color(snapshot, &(GdkRGBA){0.2F, 0.2F, 0.2F, 0.6F}, &whole);
    if (area_is_empty(area_intersect(self->frame, space)))
        return;
    gtk_snapshot_push_clip(snapshot, &frame);
    gtk_snapshot_append_color(snapshot, &(GdkRGBA){0.5F, 0.5F, 0.5F, 1}, &whole);
    gtk_snapshot_append_texture(snapshot, self->texture, &whole);
    gtk_snapshot_pop(snapshot);
    append_outline(snapshot, frame, 1);
    for (int corner = 0; corner < 4 && self->freedom != FM_FRAME_FIXED_SIZE; corner++)
        append_outline(
            snapshot,
            GRAPHENE_RECT_INIT(frame.origin.x + (corner & 1) * frame.size.width - HANDLE / 2.0,
                               frame.origin.y + (corner >> 1) * frame.size.height - HANDLE / 2.0,
                               HANDLE, HANDLE),
            HANDLE / 2.0);
}

/* A frame that is larger than the space keeps the space within it. */
static int kept_within(int at, int length, int limit)
{
    return CLAMP(at, MIN(limit - length, 0), MAX(limit - length, 0));
}

static Area moved(const FmCropView *self, Area frame, int across, int down)
{
    return (Area){kept_within(frame.x + across, frame.width, self->width),
                  kept_within(frame.y + down, frame.height, self->height), frame.width,
                  frame.height};
}

/* Moves one corner, and leaves the opposite one. */
static Area resized(FmCropView *self, Area frame, GridPoint corner, int across, int down)
{
    const int right = frame.x + frame.width, bottom = frame.y + frame.height;
    const double most_width = corner.x > 0 ? self->width - frame.x : right,
                 most_height = corner.y > 0 ? self->height - frame.y : bottom;
    const double least = GRIP / scale_of(self);
    double width = fmax(frame.width + corner.x * across, least),
           height = fmax(frame.height + corner.y * down, least);
    if (self->freedom == FM_FRAME_FIXED_SHAPE) {
        const double aspect = self->shape.x / self->shape.y;
        width = fmin(abs(across) >= abs(down) ? width : height * aspect,
                     fmin(most_width, most_height * aspect));
        height = width / aspect;
    }
    frame.width = lround(CLAMP(width, 1, most_width));
    frame.height = lround(CLAMP(height, 1, most_height));
    frame.x = corner.x > 0 ? frame.x : right - frame.width;
    frame.y = corner.y > 0 ? frame.y : bottom - frame.height;
    return frame;
}

static void change_frame(FmCropView *self, Area frame)
{
    if (memcmp(&frame, &self->frame, sizeof frame) == 0)
        return;
    self->frame = frame;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit(self, changed_signal, 0);
}

/* Which end of a span is within reach of `at`: -1, 1 or neither. */
static int end_near(double at, double start, double length)
{
    const int end = at < start + length / 2 ? -1 : 1;
    return fabs(at - (end < 0 ? start : start + length)) <= GRIP ? end : 0;
}

static GridPoint corner_at(FmCropView *self, double x, double y)
{
    const graphene_rect_t frame = on_widget(self, self->frame);
    const GridPoint corner = {end_near(x, frame.origin.x, frame.size.width),
                              end_near(y, frame.origin.y, frame.size.height)};
    return self->freedom != FM_FRAME_FIXED_SIZE && corner.x && corner.y ? corner : (GridPoint){0};
}

static void on_drag_begin(FmCropView *self, double x, double y)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->corner = corner_at(self, x, y);
    const graphene_rect_t frame = on_widget(self, self->frame);
    if (!self->corner.x && !graphene_rect_contains_point(&frame, &GRAPHENE_POINT_INIT(x, y))) {
        graphene_point_t middle;
        graphene_rect_get_center(&frame, &middle);
        change_frame(self, moved(self, self->frame, lround((x - middle.x) / scale_of(self)),
                                 lround((y - middle.y) / scale_of(self))));
    }
    self->grabbed = self->frame;
}

static void on_drag(FmCropView *self, double x, double y)
{
    const int across = lround(x / scale_of(self)), down = lround(y / scale_of(self));
    change_frame(self, self->corner.x ? resized(self, self->grabbed, self->corner, across, down)
                                      : moved(self, self->grabbed, across, down));
}

static void on_motion(FmCropView *self, double x, double y)
{
    const GridPoint corner = corner_at(self, x, y);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), !corner.x              ? "move"
                                                      : corner.x == corner.y ? "nwse-resize"
                                                                             : "nesw-resize");
}

static gboolean on_key(FmCropView *self, guint key, guint code, GdkModifierType modifiers)
{
    GridPoint step;
    if (!fm_arrow_key_step(key, &step))
        return FALSE;
    const int length = MAX((int)(KEY_STEP / scale_of(self)), 1);
    change_frame(
        self, modifiers & GDK_SHIFT_MASK && self->freedom != FM_FRAME_FIXED_SIZE
                  ? resized(self, self->frame, (GridPoint){1, 1}, step.x * length, step.y * length)
                  : moved(self, self->frame, step.x * length, step.y * length));
    return TRUE;
}

void fm_crop_view_set_picture(FmCropView *self, const Picture *picture, int width, int height)
{
    const size_t row_size = picture->width * sizeof(Colour);
    g_autoptr(GBytes) pixels = g_bytes_new(picture->pixels, row_size * picture->height);
    g_clear_object(&self->texture);
    self->texture = gdk_memory_texture_new(picture->width, picture->height,
                                           G_BYTE_ORDER == G_LITTLE_ENDIAN ? GDK_MEMORY_B8G8R8A8
                                                                           : GDK_MEMORY_A8R8G8B8,
                                           pixels, row_size);
    self->width = width;
    self->height = height;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void fm_crop_view_set_frame(FmCropView *self, Area frame, FmFrameFreedom freedom)
{
    self->frame = frame;
    self->freedom = freedom;
    self->shape = (Point){frame.width, frame.height};
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

Area fm_crop_view_get_frame(FmCropView *self)
{
    return self->frame;
}

static void fm_crop_view_finalize(GObject *object)
{
    g_clear_object(&FM_CROP_VIEW(object)->texture);
    G_OBJECT_CLASS(fm_crop_view_parent_class)->finalize(object);
}

static void fm_crop_view_class_init(FmCropViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = fm_crop_view_finalize;
    GTK_WIDGET_CLASS(class)->snapshot = fm_crop_view_snapshot;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "cropview");
    changed_signal = g_signal_new("changed", FM_TYPE_CROP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void fm_crop_view_init(FmCropView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->width = self->height = 1;
    gtk_widget_set_focusable(widget, TRUE);
    fm_handle_drags(widget, GDK_BUTTON_PRIMARY, G_CALLBACK(on_drag_begin), G_CALLBACK(on_drag),
                    G_CALLBACK(on_drag));
    fm_handle_motion(widget, G_CALLBACK(on_motion), NULL);
    fm_handle_keys(widget, G_CALLBACK(on_key), NULL);
}
