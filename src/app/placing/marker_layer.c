#include "app/placing/marker_layer.h"

#include "app/notify.h"
#include "app/placing/marker_aim.h"
#include "app/placing/piece_draw.h"
#include "game/links.h"
#include "game/placing.h"
#include <glib/gi18n.h>
#include <math.h>

#define TAG_GREEN ((Colour)0xFF1B7A4B)
#define TAG_GREY ((Colour)0xD05E5C64)

enum { DRAG_THRESHOLD = 4 };

struct _FmMarkerLayer {
    FmMapLayer parent_instance;
    MarkerStyle style;
    bool placing;
    Marker selected, hovered;
    Marker held;       /* that the drag began on; its copy is the one that is selected */
    Marker in_the_way; /* of the drag */
    Point pressed_at;
    bool moving, copying;
    GBytes *drawn; /* which markers were on show, and where */
};

G_DEFINE_FINAL_TYPE(FmMarkerLayer, fm_marker_layer, FM_TYPE_MAP_LAYER)

static guint picked_signal;

static FmDocument *document_of(FmMarkerLayer *self)
{
    return fm_map_layer_get_document(FM_MAP_LAYER(self));
}

static const Levels *levels_of(FmMarkerLayer *self)
{
    return &fm_document_get_game(document_of(self))->levels;
}

static Voxel place_of(FmMarkerLayer *self, Marker marker)
{
    return voxel_of_cell(marker_cell(levels_of(self), marker));
}

static MarkerList list_shown(FmMarkerLayer *self)
{
    return markers_on_show(levels_of(self), fm_document_get_showing(document_of(self)),
                           self->selected);
}

static bool is_in_focus(const FmMarkerLayer *self, Marker marker)
{
    return self->selected != MARKER_NONE && marker_rescue(marker) == marker_rescue(self->selected);
}

static bool is_locked(FmMarkerLayer *self)
{
    return fm_document_is_locked(document_of(self), PART_LEVELS);
}

static void add_figures(FmMapLayer *layer, FmMapCanvas *canvas, GArray *figures)
{
    FmMarkerLayer *self = FM_MARKER_LAYER(layer);
    const Game *game = fm_document_get_game(document_of(self));
    const MarkerList shown = list_shown(self);
    for (const Marker *marker = shown.markers; marker < shown.markers + shown.count; marker++) {
        const Figure figure = {place_of(self, *marker),
                               marker_sprite(game, *marker, fm_map_canvas_get_turn(canvas))};
        g_array_append_val(figures, figure);
    }
}

static Colour tag_colour(const FmMarkerLayer *self, Marker marker)
{
    switch (marker_kind(marker)) {
    case MARKER_KIND_START: return TAG_GREEN;
    case MARKER_KIND_HOME:
    case MARKER_KIND_CHASER: return MAP_RED;
    default: return is_in_focus(self, marker) || marker == self->hovered ? MAP_BLUE : TAG_GREY;
    }
}

static void draw_tag(FmMarkerLayer *self, FmMapCanvas *canvas, cairo_t *cairo, Marker marker,
                     const char *text)
{
    const graphene_rect_t bounds = fm_map_canvas_figure_bounds(canvas, place_of(self, marker));
    const Point top = {bounds.origin.x + bounds.size.width / 2, bounds.origin.y - MARKER_RING_GAP};
    fm_map_draw_label(canvas, cairo, top, text, tag_colour(self, marker));
}

static void draw_partners(FmMarkerLayer *self, FmMapCanvas *canvas, cairo_t *cairo, Marker marker)
{
    const Rescue *level = &levels_of(self)->rescues[marker_rescue(marker)];
    const Piece piece = marker_piece(levels_of(self), marker);
    Links links;
    links_find(&links, level);
    for (const Link *link = links.links; link < links.links + links.link_count; link++) {
        const Piece from = piece_of_thing(level->things[link->from]);
        if (piece_family(from) == piece_family(piece) && from.number == piece.number)
            piece_draw_link(canvas, cairo, from, piece_of_thing(level->things[link->to]), true);
    }
}

/* A ring and its full name. */
static void draw_highlight(FmMarkerLayer *self, FmMapCanvas *canvas, cairo_t *cairo, Marker marker)
{
    if (marker_kind(marker) == MARKER_KIND_THING && !self->moving)
        draw_partners(self, canvas, cairo, marker);
    const Voxel at = place_of(self, marker);
    const graphene_rect_t bounds = fm_map_canvas_figure_bounds(canvas, at);
    const double half = bounds.size.width / 2;
    cairo_new_path(cairo);
    cairo_arc(cairo, bounds.origin.x + half, bounds.origin.y + half, half + MARKER_RING_GAP, 0,
              2 * G_PI);
    fm_map_stroke(cairo, MAP_BLUE);
    const Cell cell = voxel_to_cell(at);
    g_autofree char *name = marker_is_piece(marker)
                                ? piece_label(marker_piece(levels_of(self), marker))
                                : marker_name(marker);
    g_autofree char *text = g_strdup_printf(_("%s at %d,%d,%d"), name, cell.x, cell.y, cell.z);
    draw_tag(self, canvas, cairo, marker, self->moving ? text : name);
}

static void draw_tags(FmMarkerLayer *self, FmMapCanvas *canvas, cairo_t *cairo, bool in_focus)
{
    const MarkerList shown = list_shown(self);
    for (const Marker *marker = shown.markers; marker < shown.markers + shown.count; marker++) {
        if (marker_is_piece(*marker) || is_in_focus(self, *marker) != in_focus ||
            *marker == self->selected || *marker == self->hovered)
            continue;
        g_autofree char *tag = marker_tag(*marker);
        draw_tag(self, canvas, cairo, *marker, tag);
    }
}

static void draw(FmMapLayer *layer, FmMapCanvas *canvas, cairo_t *cairo)
{
    FmMarkerLayer *self = FM_MARKER_LAYER(layer);
    /* Without the other tags, a drag redraws only a small part of the window. */
    if (self->style == MARKERS_TAGGED && !self->moving && !self->placing) {
        draw_tags(self, canvas, cairo, false);
        draw_tags(self, canvas, cairo, true);
    }
    if (marker_exists(levels_of(self), self->selected) &&
        (!self->placing || marker_is_piece(self->selected) || self->moving))
        draw_highlight(self, canvas, cairo, self->selected);
    if (marker_exists(levels_of(self), self->hovered) && !self->moving &&
        (self->hovered != self->selected || (self->placing && !marker_is_piece(self->hovered))))
        draw_highlight(self, canvas, cairo, self->hovered);
}

/* A piece behind blocks is drawn through them, but is not to be in the way of building. */
static double miss_by(FmMarkerLayer *self, FmMapCanvas *canvas, const FmMapPointer *pointer,
                      Marker marker)
{
    const Voxel at = place_of(self, marker);
    const Grip grip = self->placing                  ? GRIP_MIDDLE
                      : self->style == MARKERS_QUIET ? GRIP_SEEN
                      : marker_is_piece(marker)      ? GRIP_WHOLE
                                                     : GRIP_TAGGED;
    const bool whole =
        self->placing ? pointer->button == GDK_BUTTON_SECONDARY : marker == self->selected;
    return MIN(marker_miss(canvas, pointer, at, grip),
               whole ? marker_miss(canvas, pointer, at, GRIP_WHOLE) : INFINITY);
}

/* With a piece in hand, the level's five ants are chasers like any other. */
static bool is_erasable(FmMarkerLayer *self, Marker marker)
{
    const int level = fm_document_get_showing(document_of(self)).level;
    return marker_is_piece(marker) || (self->placing && marker_kind(marker) == MARKER_KIND_HOME &&
                                       !(levels_of(self)->rescues[level].own & OWN_CHASERS));
}

Marker fm_marker_layer_find(FmMarkerLayer *self, FmMapCanvas *canvas, const FmMapPointer *pointer)
{
    const MarkerList shown = list_shown(self);
    Marker found = MARKER_NONE;
    double least = INFINITY;
    for (const Marker *marker = shown.markers; marker < shown.markers + shown.count; marker++) {
        if (pointer->button == GDK_BUTTON_SECONDARY && !is_erasable(self, *marker))
            continue;
        const double miss = miss_by(self, canvas, pointer, *marker);
        /* A duplicate's spots lie on those of the rescue that it copies. */
        const bool preferred =
            (is_in_focus(self, *marker) || marker_is_piece(*marker)) && found != self->selected;
        if (miss < least || (miss == least && isfinite(miss) && preferred)) {
            found = *marker;
            least = miss;
        }
    }
    return found;
}

static const char *hover(FmMapLayer *layer, FmMapCanvas *canvas, const FmMapPointer *pointer)
{
    FmMarkerLayer *self = FM_MARKER_LAYER(layer);
    const Marker marker = pointer ? fm_marker_layer_find(self, canvas, pointer) : MARKER_NONE;
    if (marker != self->hovered) {
        self->hovered = marker;
        fm_map_layer_changed(layer);
    }
    return marker == MARKER_NONE ? NULL : is_locked(self) ? "not-allowed" : "move";
}

/* One thing, and one chaser, is as much as a place is given. */
static Marker find_in_the_way(const Levels *levels, Marker marker, Cell cell, bool copying)
{
    if (!marker_is_piece(marker) || (!copying && cell_equal(cell, marker_cell(levels, marker))))
        return MARKER_NONE;
    return placing_find(levels, marker_rescue(marker), marker_kind(marker) == MARKER_KIND_CHASER,
                        cell);
}

static void tell_of_taken_place(FmMarkerLayer *self, FmMapCanvas *canvas, Marker there)
{
    if (there == MARKER_NONE)
        return;
    g_autofree char *name = piece_label(marker_piece(levels_of(self), there));
    fm_notify(GTK_WIDGET(canvas), _("That place is taken: %s is there"), name);
}

static void drag(FmMapLayer *layer, FmMapCanvas *canvas, const FmMapPointer *pointer)
{
    FmMarkerLayer *self = FM_MARKER_LAYER(layer);
    FmDocument *document = document_of(self);
    const double travel = hypot(pointer->x - self->pressed_at.x, pointer->y - self->pressed_at.y);
    self->moving |= !is_locked(self) && travel > (pointer->by_keyboard ? 0 : DRAG_THRESHOLD);
    if (!self->moving)
        return;
    Game game = *fm_document_get_committed(document);
    const Cell cell = marker_destination(canvas, pointer, &game.levels,
                                         fm_document_get_committed_city(document), self->held);
    self->in_the_way = find_in_the_way(&game.levels, self->held, cell, self->copying);
    if (self->in_the_way != MARKER_NONE)
        return;
    const Marker moved = placing_move(&game, self->held, cell, self->copying);
    fm_document_preview(document, &game);
    fm_marker_layer_select(self, moved);
}

static bool has_room_for_copy(FmMarkerLayer *self, FmMapCanvas *canvas, Marker marker)
{
    g_autofree char *reason = placing_find_no_room(levels_of(self), marker_rescue(marker),
                                                   marker_piece(levels_of(self), marker));
    if (reason)
        fm_notify(GTK_WIDGET(canvas), "%s", reason);
    return !reason;
}

static void pick(FmMarkerLayer *self, Marker marker)
{
    fm_marker_layer_select(self, marker);
    g_signal_emit(self, picked_signal, 0);
}

static gboolean press(FmMapLayer *layer, FmMapCanvas *canvas, const FmMapPointer *pointer)
{
    FmMarkerLayer *self = FM_MARKER_LAYER(layer);
    const Marker marker = fm_marker_layer_find(self, canvas, pointer);
    self->pressed_at = (Point){pointer->x, pointer->y};
    self->copying = false;
    if (pointer->button == GDK_BUTTON_SECONDARY && self->style == MARKERS_TAGGED &&
        !self->placing && marker == MARKER_NONE) {
        self->held = self->selected;
        self->moving = self->selected != MARKER_NONE && !is_locked(self);
        if (self->moving)
            drag(layer, canvas, pointer);
        return self->moving;
    }
    if (marker == MARKER_NONE || pointer->button == GDK_BUTTON_SECONDARY ||
        pointer->modifiers & GDK_ALT_MASK) {
        /* Elsewhere the press may be to pan. */
        if (self->style == MARKERS_QUIET || self->placing || marker != MARKER_NONE)
            fm_marker_layer_deselect_piece(self);
        return FALSE;
    }
    self->copying =
        marker_is_piece(marker) && pointer->modifiers & GDK_CONTROL_MASK && !pointer->by_keyboard;
    if (self->copying && !has_room_for_copy(self, canvas, marker))
        return FALSE;
    self->held = marker;
    pick(self, marker);
    return TRUE;
}

static void end_drag(FmMarkerLayer *self)
{
    self->moving = false;
    if (self->style == MARKERS_QUIET && !marker_is_piece(self->selected))
        self->selected = MARKER_NONE;
    fm_map_layer_changed(FM_MAP_LAYER(self));
}

static const char *move_label(Marker marker)
{
    return marker_kind(marker) == MARKER_KIND_THING    ? _("Move Thing")
           : marker_kind(marker) == MARKER_KIND_CHASER ? _("Move Chaser")
                                                       : _("Move Marker");
}

static void release(FmMapLayer *layer, FmMapCanvas *canvas, const FmMapPointer *pointer)
{
    FmMarkerLayer *self = FM_MARKER_LAYER(layer);
    const Game game = *fm_document_get_game(document_of(self));
    if (self->moving) {
        tell_of_taken_place(self, canvas, self->in_the_way);
        fm_document_commit(document_of(self), &game,
                           self->copying ? _("Copy") : move_label(self->held), NULL);
    }
    end_drag(self);
}

static void cancel(FmMapLayer *layer)
{
    FmMarkerLayer *self = FM_MARKER_LAYER(layer);
    self->selected = self->held;
    fm_document_cancel(document_of(self));
    end_drag(self);
}

static void append_drawn(GByteArray *drawn, const Levels *levels, Marker marker)
{
    const Piece piece = marker_is_piece(marker) ? marker_piece(levels, marker)
                                                : (Piece){.cell = marker_cell(levels, marker)};
    g_byte_array_append(drawn, (const guint8 *)&marker, sizeof marker);
    g_byte_array_append(drawn, (const guint8 *)&piece, sizeof piece);
}

/* Typing a story changes the levels too, and should not redraw every tag. */
static void on_changed(FmMarkerLayer *self)
{
    const MarkerList shown = list_shown(self);
    GByteArray *now = g_byte_array_new();
    bool has_selected = false;
    for (const Marker *marker = shown.markers; marker < shown.markers + shown.count; marker++) {
        append_drawn(now, levels_of(self), *marker);
        has_selected |= *marker == self->selected;
    }
    g_autoptr(GBytes) before = self->drawn;
    self->drawn = g_byte_array_free_to_bytes(now);
    if (marker_is_piece(self->selected) && !has_selected)
        self->selected = MARKER_NONE;
    if (!before || !g_bytes_equal(before, self->drawn))
        fm_map_layer_changed(FM_MAP_LAYER(self));
}

FmMapLayer *fm_marker_layer_new(FmDocument *document, MarkerStyle style)
{
    FmMarkerLayer *self = g_object_new(FM_TYPE_MARKER_LAYER, "document", document, NULL);
    self->style = style;
    on_changed(self);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "showing-changed", G_CALLBACK(on_changed), self,
                            G_CONNECT_SWAPPED);
    return FM_MAP_LAYER(self);
}

Marker fm_marker_layer_get_selected(FmMarkerLayer *self)
{
    return self->selected;
}

void fm_marker_layer_select(FmMarkerLayer *self, Marker marker)
{
    if (marker == self->selected)
        return;
    self->selected = marker;
    fm_map_layer_changed(FM_MAP_LAYER(self));
}

bool fm_marker_layer_get_piece(FmMarkerLayer *self, Piece *piece)
{
    const bool found =
        marker_is_piece(self->selected) && marker_exists(levels_of(self), self->selected);
    if (found && piece)
        *piece = marker_piece(levels_of(self), self->selected);
    return found;
}

void fm_marker_layer_deselect_piece(FmMarkerLayer *self)
{
    if (marker_is_piece(self->selected))
        pick(self, MARKER_NONE);
}

void fm_marker_layer_remove_piece(FmMarkerLayer *self)
{
    fm_document_interrupt(document_of(self));
    if (!fm_marker_layer_get_piece(self, NULL))
        return;
    Game game = *fm_document_get_committed(document_of(self));
    placing_remove(&game.levels, self->selected);
    fm_marker_layer_deselect_piece(self);
    fm_document_commit(document_of(self), &game, _("Delete"), NULL);
}

void fm_marker_layer_set_placing(FmMarkerLayer *self, bool placing)
{
    self->placing = placing;
    fm_map_layer_changed(FM_MAP_LAYER(self));
}

void fm_marker_layer_nudge(FmMarkerLayer *self, FmMapCanvas *canvas, int right, int down, int up)
{
    fm_map_canvas_end_drag(canvas);
    const Marker marker = self->selected;
    Game game = *fm_document_get_committed(document_of(self));
    if (!marker_exists(&game.levels, marker))
        return;
    Voxel step = projection_step(fm_map_canvas_get_view(canvas), right, down);
    step.z = up;
    const Cell cell =
        placing_step(&game.levels, fm_document_get_committed_city(document_of(self)), marker, step);
    const Marker there = find_in_the_way(&game.levels, marker, cell, false);
    tell_of_taken_place(self, canvas, there);
    if (there != MARKER_NONE)
        return;
    placing_move(&game, marker, cell, false);
    g_autofree char *run = g_strdup_printf("marker %d", marker);
    fm_document_commit(document_of(self), &game, move_label(marker), run);
    fm_map_canvas_reveal(canvas, voxel_of_cell(cell));
}

static void fm_marker_layer_finalize(GObject *object)
{
    g_bytes_unref(FM_MARKER_LAYER(object)->drawn);
    G_OBJECT_CLASS(fm_marker_layer_parent_class)->finalize(object);
}

static void fm_marker_layer_class_init(FmMarkerLayerClass *class)
{
    FmMapLayerClass *layer_class = FM_MAP_LAYER_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = fm_marker_layer_finalize;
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
    self->selected = self->hovered = self->in_the_way = MARKER_NONE;
}
