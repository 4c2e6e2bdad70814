#include "app/levels/marker_layer.h"

#include "app/map/map_draw.h"
#include <glib/gi18n.h>
#include <math.h>

#define TAG_GREEN ((Colour)0xFF1B7A4B)
#define TAG_GREY ((Colour)0xD05E5C64)

enum { DRAG_THRESHOLD = 4, LEAST_REACH = 6, RING_GAP = 3, TAG_HEIGHT = 18, TAG_HALF_WIDTH = 16 };

struct _FmMarkerLayer {
    FmMapLayer parent_instance;
    MarkerStyle style;
    Marker selected, hovered;
    Point pressed_at;
    bool moving;
    Levels drawn;
};

G_DEFINE_FINAL_TYPE(FmMarkerLayer, fm_marker_layer, FM_TYPE_MAP_LAYER)

static guint picked_signal;

static FmDocument *document_of(FmMarkerLayer *self)
{
    return fm_map_layer_get_document(FM_MAP_LAYER(self));
}

static const Game *game_of(FmMarkerLayer *self)
{
    return fm_document_get_game(document_of(self));
}

static Voxel place_of(FmMarkerLayer *self, Marker marker)
{
    return voxel_of_cell(marker_cell(&game_of(self)->levels, marker));
}

static bool is_in_focus(const FmMarkerLayer *self, Marker marker)
{
    return self->selected != MARKER_NONE && marker_rescue(marker) == marker_rescue(self->selected);
}

static bool is_shown(FmMarkerLayer *self, Marker marker)
{
    const Levels *levels = &game_of(self)->levels;
    return marker_is_played(levels, marker) ||
           (is_in_focus(self, marker) && marker_exists(levels, marker));
}

static bool is_locked(FmMarkerLayer *self)
{
    return game_file_lock_reason(fm_document_get_file(document_of(self)), PART_LEVELS) != NULL;
}

static void add_figures(FmMapLayer *layer, FmMapCanvas *canvas, GArray *figures)
{
    FmMarkerLayer *self = FM_MARKER_LAYER(layer);
    for (Marker marker = 0; marker < MARKER_COUNT; marker++) {
        const Figure figure = {
            place_of(self, marker),
            marker_sprite(game_of(self), marker, fm_map_canvas_get_turn(canvas))};
        if (is_shown(self, marker))
            g_array_append_val(figures, figure);
    }
}

static void draw_tag(FmMarkerLayer *self, FmMapCanvas *canvas, cairo_t *cairo, Marker marker,
                     const char *text)
{
    const Colour colour = marker == MARKER_START                                 ? TAG_GREEN
                          : marker < MARKER_FIRST_SPOT                           ? MAP_RED
                          : is_in_focus(self, marker) || marker == self->hovered ? MAP_BLUE
                                                                                 : TAG_GREY;
    const graphene_rect_t bounds = fm_map_canvas_figure_bounds(canvas, place_of(self, marker));
    const Point top = {bounds.origin.x + bounds.size.width / 2, bounds.origin.y - RING_GAP};
    fm_map_draw_label(canvas, cairo, top, text, colour);
}

/* A ring and its full name. */
static void draw_highlight(FmMarkerLayer *self, FmMapCanvas *canvas, cairo_t *cairo, Marker marker)
{
    const Voxel at = place_of(self, marker);
    const graphene_rect_t bounds = fm_map_canvas_figure_bounds(canvas, at);
    const double half = bounds.size.width / 2;
    cairo_new_path(cairo);
    cairo_arc(cairo, bounds.origin.x + half, bounds.origin.y + half, half + RING_GAP, 0, 2 * G_PI);
    fm_map_stroke(cairo, MAP_BLUE);
    const Cell cell = voxel_to_cell(at);
    g_autofree char *name = marker_name(marker);
    g_autofree char *text = g_strdup_printf(_("%s at %d,%d,%d"), name, cell.x, cell.y, cell.z);
    draw_tag(self, canvas, cairo, marker, self->moving ? text : name);
}

static void draw_tags(FmMarkerLayer *self, FmMapCanvas *canvas, cairo_t *cairo, bool in_focus)
{
    for (Marker marker = 0; marker < MARKER_COUNT; marker++) {
        if (!is_shown(self, marker) || is_in_focus(self, marker) != in_focus ||
            marker == self->selected || marker == self->hovered)
            continue;
        g_autofree char *tag = marker_tag(marker);
        draw_tag(self, canvas, cairo, marker, tag);
    }
}

static void draw(FmMapLayer *layer, FmMapCanvas *canvas, cairo_t *cairo)
{
    FmMarkerLayer *self = FM_MARKER_LAYER(layer);
    /* Without the other tags, a drag redraws only a small part of the window. */
    const bool tagged = self->style == MARKERS_TAGGED && !self->moving;
    if (tagged) {
        draw_tags(self, canvas, cairo, false);
        draw_tags(self, canvas, cairo, true);
    }
    if (self->selected != MARKER_NONE)
        draw_highlight(self, canvas, cairo, self->selected);
    if (self->hovered != MARKER_NONE && self->hovered != self->selected && !self->moving)
        draw_highlight(self, canvas, cairo, self->hovered);
}

/* Whether the block under the pointer is painted over a figure at `at`. From the top none is. */
static bool is_covered(FmMapCanvas *canvas, const FmMapPointer *pointer, Voxel at)
{
    const int view = fm_map_canvas_get_view(canvas);
    const Voxel block = pointer->hit.voxel;
    if (view == VIEW_TOP)
        return false;
    return block.z > at.z ||
           (block.z == at.z && projection_stamp(view, block).y > projection_stamp(view, at).y);
}

/* How far the pointer is from the middle of the marker; infinite when it is on nothing of it that
 * can be seen: the figure, its tag, or the ring round the selected one. */
static double miss_by(FmMarkerLayer *self, FmMapCanvas *canvas, const FmMapPointer *pointer,
                      Marker marker)
{
    const Voxel at = place_of(self, marker);
    const bool tagged = self->style == MARKERS_TAGGED;
    const bool in_sight = marker == self->selected || !is_covered(canvas, pointer, at);
    if (pointer->by_keyboard)
        return (tagged || in_sight) && at.x == pointer->stand.x && at.y == pointer->stand.y
                   ? 0
                   : INFINITY;
    const graphene_rect_t bounds = fm_map_canvas_figure_bounds(canvas, at);
    const double half = bounds.size.width / 2;
    const double right = pointer->x - bounds.origin.x - half,
                 down = pointer->y - bounds.origin.y - half;
    const double reach = tagged ? MAX(half, LEAST_REACH) : half;
    const bool on_tag =
        tagged && fabs(right) <= TAG_HALF_WIDTH && down < -half && down >= -half - TAG_HEIGHT;
    const bool on_figure = in_sight && fabs(right) <= reach && fabs(down) <= reach;
    return on_tag || on_figure ? hypot(right, down) : INFINITY;
}

static Marker find_marker(FmMarkerLayer *self, FmMapCanvas *canvas, const FmMapPointer *pointer)
{
    Marker found = MARKER_NONE;
    double least = INFINITY;
    for (Marker marker = 0; marker < MARKER_COUNT; marker++) {
        const double miss =
            is_shown(self, marker) ? miss_by(self, canvas, pointer, marker) : INFINITY;
        /* A duplicate's spots lie on those of the rescue that it copies. */
        const bool preferred = is_in_focus(self, marker) && found != self->selected;
        if (miss < least || (miss == least && isfinite(miss) && preferred)) {
            found = marker;
            least = miss;
        }
    }
    return found;
}

static const char *hover(FmMapLayer *layer, FmMapCanvas *canvas, const FmMapPointer *pointer)
{
    FmMarkerLayer *self = FM_MARKER_LAYER(layer);
    const Marker marker = pointer ? find_marker(self, canvas, pointer) : MARKER_NONE;
    if (marker != self->hovered) {
        self->hovered = marker;
        fm_map_layer_changed(layer);
    }
    return marker == MARKER_NONE ? NULL : is_locked(self) ? "not-allowed" : "move";
}

static Game game_with_move(FmMarkerLayer *self, Cell cell)
{
    Game game = *fm_document_get_committed(document_of(self));
    marker_set_cell(&game.levels, self->selected, cell);
    return game;
}

/* With Shift it keeps to its own floor, and so can go under a roof. */
static Cell destination(FmMarkerLayer *self, FmMapCanvas *canvas, const FmMapPointer *pointer)
{
    if (!(pointer->modifiers & GDK_SHIFT_MASK))
        return voxel_to_cell(pointer->stand);
    const Game *game = fm_document_get_committed(document_of(self));
    Voxel at = {pointer->stand.x, pointer->stand.y, marker_cell(&game->levels, self->selected).z};
    if (!pointer->by_keyboard) {
        const Point point = fm_map_canvas_locate(canvas, pointer->x, pointer->y, at.z);
        at = (Voxel){floor(point.x), floor(point.y), at.z};
    }
    return cell_settle(&game->cities[0], voxel_to_cell(at));
}

static void drag(FmMapLayer *layer, FmMapCanvas *canvas, const FmMapPointer *pointer)
{
    FmMarkerLayer *self = FM_MARKER_LAYER(layer);
    const double travel = hypot(pointer->x - self->pressed_at.x, pointer->y - self->pressed_at.y);
    self->moving |= !is_locked(self) && travel > (pointer->by_keyboard ? 0 : DRAG_THRESHOLD);
    if (!self->moving)
        return;
    const Game game = game_with_move(self, destination(self, canvas, pointer));
    fm_document_preview(document_of(self), &game);
}

static gboolean press(FmMapLayer *layer, FmMapCanvas *canvas, const FmMapPointer *pointer)
{
    FmMarkerLayer *self = FM_MARKER_LAYER(layer);
    self->pressed_at = (Point){pointer->x, pointer->y};
    if (pointer->button == GDK_BUTTON_SECONDARY) {
        self->moving = self->selected != MARKER_NONE && !is_locked(self);
        if (self->moving)
            drag(layer, canvas, pointer);
        return self->moving;
    }
    const Marker marker = find_marker(self, canvas, pointer);
    if (marker == MARKER_NONE || pointer->modifiers & GDK_ALT_MASK)
        return FALSE;
    fm_marker_layer_select(self, marker);
    g_signal_emit(self, picked_signal, 0);
    return TRUE;
}

static void end_drag(FmMarkerLayer *self)
{
    self->moving = false;
    if (self->style == MARKERS_QUIET)
        self->selected = MARKER_NONE;
    fm_map_layer_changed(FM_MAP_LAYER(self));
}

static void release(FmMapLayer *layer, FmMapCanvas *canvas, const FmMapPointer *pointer)
{
    FmMarkerLayer *self = FM_MARKER_LAYER(layer);
    const Game game = *game_of(self);
    if (self->moving)
        fm_document_commit(document_of(self), &game, _("Move Marker"), NULL);
    end_drag(self);
}

static void cancel(FmMapLayer *layer)
{
    fm_document_cancel(fm_map_layer_get_document(layer));
    end_drag(FM_MARKER_LAYER(layer));
}

/* Typing a story changes the levels too, and should not redraw every tag. */
static void on_changed(FmMarkerLayer *self)
{
    const Levels *levels = &game_of(self)->levels;
    bool differs = false;
    for (Marker marker = 0; marker < MARKER_COUNT; marker++)
        differs |=
            marker_is_played(levels, marker) != marker_is_played(&self->drawn, marker) ||
            !voxel_equal(place_of(self, marker), voxel_of_cell(marker_cell(&self->drawn, marker)));
    self->drawn = *levels;
    if (differs)
        fm_map_layer_changed(FM_MAP_LAYER(self));
}

FmMapLayer *fm_marker_layer_new(FmDocument *document, MarkerStyle style)
{
    FmMarkerLayer *self = g_object_new(FM_TYPE_MARKER_LAYER, "document", document, NULL);
    self->style = style;
    self->drawn = game_of(self)->levels;
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    return FM_MAP_LAYER(self);
}

Marker fm_marker_layer_get_selected(FmMarkerLayer *self)
{
    return self->selected;
}

void fm_marker_layer_select(FmMarkerLayer *self, Marker marker)
{
    self->selected = marker;
    fm_map_layer_changed(FM_MAP_LAYER(self));
}

void fm_marker_layer_move(FmMarkerLayer *self, Cell cell)
{
    const Game game = game_with_move(self, cell);
    g_autofree char *run = g_strdup_printf("marker %d", self->selected);
    fm_document_commit(document_of(self), &game, _("Move Marker"), run);
}

static void fm_marker_layer_class_init(FmMarkerLayerClass *class)
{
    FmMapLayerClass *layer_class = FM_MAP_LAYER_CLASS(class);
    layer_class->add_figures = add_figures;
    layer_class->draw = draw;
    layer_class->hover = hover;
    layer_class->press = press;
    layer_class->drag = drag;
    layer_class->release = release;
    layer_class->cancel = cancel;
    picked_signal = g_signal_new("picked", FM_TYPE_MARKER_LAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void fm_marker_layer_init(FmMarkerLayer *self)
{
    self->selected = self->hovered = MARKER_NONE;
}
