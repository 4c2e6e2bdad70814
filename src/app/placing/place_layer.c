#include "app/placing/place_layer.h"

#include "app/notify.h"
#include "app/placing/marker_aim.h"
#include "app/placing/piece_draw.h"
#include "game/message/roster.h"
#include "game/placing.h"
#include <glib/gi18n.h>

typedef enum { DRAG_NONE, DRAG_PLACE, DRAG_ERASE } Drag;

struct _FmPlaceLayer {
    FmMapLayer parent;
    FmMarkerLayer *markers;
    bool holding, full;
    int layer, kind;
    Piece kinds[PIECE_KIND_COUNT];

    bool aiming;
    Aim aim;
    Drag drag;
    GArray *trail; /* of GridPoint: where the drag has been */
    char *refusal; /* of the first piece that the drag could not place */
};

G_DEFINE_FINAL_TYPE(FmPlaceLayer, fm_place_layer, FM_TYPE_MAP_LAYER)

enum { PROP_HOLDING = 1, PROP_LAYER };

static FmDocument *document_of(FmPlaceLayer *self)
{
    return fm_map_layer_get_document(FM_MAP_LAYER(self));
}

static int level_of(FmPlaceLayer *self)
{
    return fm_document_get_showing(document_of(self)).level;
}

static bool has_level(FmPlaceLayer *self)
{
    return showing_has_level(fm_document_get_showing(document_of(self)),
                             fm_document_get_game(document_of(self)));
}

Hand fm_place_layer_get_hand(FmPlaceLayer *self)
{
    return (Hand){self->kinds[self->kind], self->full};
}

Piece fm_place_layer_get_kind(FmPlaceLayer *self, int kind)
{
    return self->kinds[kind];
}

bool fm_place_layer_is_holding(FmPlaceLayer *self)
{
    return self->holding;
}

void fm_place_layer_take(FmPlaceLayer *self, Hand hand)
{
    self->kind = hand.piece.kind;
    self->kinds[self->kind] = hand.piece;
    self->full = hand.full;
    for (Piece *other = self->kinds; other < self->kinds + PIECE_KIND_COUNT; other++)
        if (piece_family(*other) != FAMILY_NONE && piece_family(*other) == piece_family(hand.piece))
            other->number = hand.piece.number;
    g_object_set(self, "holding", TRUE, NULL);
    fm_map_layer_changed(FM_MAP_LAYER(self));
}

/* A portal whose pair is complete gives way to one that is not, and a sign has a new message. */
void fm_place_layer_take_kind(FmPlaceLayer *self, int kind)
{
    const Game *game = fm_document_get_game(document_of(self));
    Piece piece = self->kinds[kind];
    if (kind == THING_SIGN)
        piece.number = MIN(game_last_message(game) + 1, SIGN_MAX_NUMBER);
    for (int tries = 0; kind == THING_PORTAL && tries < LINK_COUNT &&
                        placing_count_alike(&game->levels, level_of(self), piece) >= PORTAL_ENDS;
         tries++)
        piece.number = piece.number % LINK_COUNT + 1;
    fm_place_layer_take(self, (Hand){piece, self->full});
}

static const char *hover(FmMapLayer *layer, FmMapCanvas *canvas, const FmMapPointer *pointer)
{
    FmPlaceLayer *self = FM_PLACE_LAYER(layer);
    const bool was_aiming = self->aiming;
    const Voxel before = self->aim.place;
    self->aiming = pointer && self->holding && has_level(self);
    if (self->aiming)
        self->aim = piece_aim(canvas, pointer, self->kinds[self->kind], self->full, self->layer);
    if (self->aiming != was_aiming || !voxel_equal(self->aim.place, before))
        fm_map_layer_changed(layer);
    return !pointer || !self->holding ? NULL : self->aiming ? "crosshair" : "not-allowed";
}

static void draw(FmMapLayer *layer, FmMapCanvas *canvas, cairo_t *cairo)
{
    FmPlaceLayer *self = FM_PLACE_LAYER(layer);
    if (!self->aiming || !self->holding || self->drag != DRAG_NONE)
        return;
    const Game *game = fm_document_get_game(document_of(self));
    Piece piece = self->kinds[self->kind];
    piece.cell = voxel_to_cell(self->aim.place);
    Levels tried = game->levels;
    g_autofree char *refusal = placing_put(&tried, level_of(self), piece);
    fm_map_path_cell(canvas, cairo, self->aim.place);
    fm_map_stroke(cairo, refusal ? MAP_RED : MAP_BLUE);
    if (piece.kind != THING_FLIP)
        piece_draw_ghost(canvas, cairo, game, piece);
    piece_draw_outline(canvas, cairo, piece, self->full);
    if (piece_family(piece) != FAMILY_NONE) {
        g_autoptr(PangoLayout) layout = piece_badge_layout(canvas, piece.number);
        piece_draw_badge(canvas, cairo, layout, piece);
    }
}

static GridPoint trail_at(const FmPlaceLayer *self, guint index)
{
    return g_array_index(self->trail, GridPoint, index);
}

/* A guard is aimed by the drag, and a portal has its twin at the end; all else goes in a run. */
static void extend_trail(FmPlaceLayer *self, GridPoint to, bool straight)
{
    const GridPoint first = trail_at(self, 0);
    const bool in_a_run = self->kind != PIECE_GUARD && self->kind != THING_PORTAL;
    if (straight || !in_a_run)
        g_array_set_size(self->trail, 1);
    if (straight)
        to = grid_snap_line(first, to);
    const GridPoint from = trail_at(self, self->trail->len - 1);
    const int steps = grid_line_steps(from, to), dx = to.x - first.x, dy = to.y - first.y;
    if (self->kind == PIECE_GUARD && steps)
        self->kinds[PIECE_GUARD].facing = ABS(dx) > ABS(dy) ? (dx > 0 ? FACING_X_UP : FACING_X_DOWN)
                                          : dy > 0          ? FACING_Y_UP
                                                            : FACING_Y_DOWN;
    for (int step = in_a_run ? 1 : MAX(steps, 1); step <= steps && self->kind != PIECE_GUARD;
         step++) {
        const GridPoint point = grid_line_point(from, to, step);
        g_array_append_val(self->trail, point);
    }
}

/* A run keeps to the height where it began, or to the floor that is nearest to that. */
static char *place_at(FmPlaceLayer *self, Game *game, Cell cell)
{
    City *city = fm_document_city_in(document_of(self), game);
    Piece piece = self->kinds[self->kind];
    const bool blocked = city_has_block(city, cell.x, cell.y, cell.z);
    const bool stands =
        !piece_is_block(piece) && (!self->layer || blocked || piece_is_chaser(piece));
    piece.cell = stands ? cell_settle(city, cell) : cell;
    if (piece.kind == THING_FLIP && !self->full && blocked)
        return NULL;
    char *refusal = placing_put(&game->levels, level_of(self), piece);
    if (!refusal && piece.kind == THING_FLIP && self->full)
        city_set_block(city, cell.x, cell.y, cell.z, true);
    return refusal;
}

static void preview_run(FmPlaceLayer *self, const FmMapPointer *pointer)
{
    Game game = *fm_document_get_committed(document_of(self));
    g_clear_pointer(&self->refusal, g_free);
    for (guint i = 0; i < self->trail->len && !self->refusal; i++) {
        Voxel at = {trail_at(self, i).x, trail_at(self, i).y, self->aim.place.z};
        if (i > 0 && self->kind == THING_PORTAL && !self->layer)
            at = pointer->stand;
        self->refusal = place_at(self, &game, voxel_to_cell(at));
    }
    fm_document_preview(document_of(self), &game);
}

static void erase(FmPlaceLayer *self, FmMapCanvas *canvas, const FmMapPointer *pointer)
{
    Marker marker = fm_marker_layer_find(self->markers, canvas, pointer);
    if (marker == MARKER_NONE)
        return;
    Game game = *fm_document_get_game(document_of(self));
    if (marker_kind(marker) == MARKER_KIND_HOME) {
        placing_adopt_ants(&game.levels, level_of(self));
        marker = marker_of_chaser(level_of(self), marker - MARKER_FIRST_HOME);
    }
    placing_remove(&game.levels, marker);
    fm_document_preview(document_of(self), &game);
}

static void drag(FmMapLayer *layer, FmMapCanvas *canvas, const FmMapPointer *pointer)
{
    FmPlaceLayer *self = FM_PLACE_LAYER(layer);
    const GridPoint to = aim_follow(&self->aim, canvas, pointer);
    if (self->drag == DRAG_PLACE) {
        extend_trail(self, to, pointer->modifiers & GDK_SHIFT_MASK);
        preview_run(self, pointer);
    } else if (self->drag == DRAG_ERASE && grid_line_steps(trail_at(self, 0), to) > 0) {
        /* One for each cell, so that an unsteady click does not take the neighbours too. */
        g_array_index(self->trail, GridPoint, 0) = to;
        erase(self, canvas, pointer);
    }
}

static void take_pointed(FmPlaceLayer *self, Marker marker)
{
    const Piece piece = marker_piece(&fm_document_get_game(document_of(self))->levels, marker);
    const bool full = city_has_block(fm_document_get_city(document_of(self)), piece.cell.x,
                                     piece.cell.y, piece.cell.z);
    fm_place_layer_take(self, (Hand){piece, piece.kind == THING_FLIP ? full : self->full});
}

static gboolean press(FmMapLayer *layer, FmMapCanvas *canvas, const FmMapPointer *pointer)
{
    FmPlaceLayer *self = FM_PLACE_LAYER(layer);
    const Marker marker = fm_map_layer_get_visible(FM_MAP_LAYER(self->markers))
                              ? fm_marker_layer_find(self->markers, canvas, pointer)
                              : MARKER_NONE;
    const bool erasing = pointer->button == GDK_BUTTON_SECONDARY;
    if (pointer->modifiers & GDK_ALT_MASK) {
        if (marker_is_piece(marker))
            take_pointed(self, marker);
        return marker_is_piece(marker);
    }
    if (!self->holding && !(erasing && marker_is_piece(marker)))
        return FALSE;
    if (!has_level(self)) {
        fm_notify(GTK_WIDGET(canvas),
                  _("Things and chasers belong to a rescue. Add one here first"));
        return TRUE;
    }
    self->aim = piece_aim(canvas, pointer, self->kinds[self->kind], self->full, self->layer);
    self->drag = erasing ? DRAG_ERASE : DRAG_PLACE;
    const GridPoint first = {self->aim.place.x, self->aim.place.y};
    g_array_append_val(self->trail, first);
    if (erasing)
        erase(self, canvas, pointer);
    else
        preview_run(self, pointer);
    fm_map_layer_changed(layer);
    return TRUE;
}

static void end_drag(FmPlaceLayer *self)
{
    self->drag = DRAG_NONE;
    g_array_set_size(self->trail, 0);
    g_clear_pointer(&self->refusal, g_free);
    fm_map_layer_changed(FM_MAP_LAYER(self));
}

static void release(FmMapLayer *layer, FmMapCanvas *canvas, const FmMapPointer *pointer)
{
    FmPlaceLayer *self = FM_PLACE_LAYER(layer);
    const Drag drag = self->drag;
    if (drag == DRAG_NONE)
        return;
    if (self->refusal)
        fm_notify(GTK_WIDGET(canvas), "%s", self->refusal);
    end_drag(self);
    const Game game = *fm_document_get_game(document_of(self));
    fm_document_commit(document_of(self), &game,
                       drag == DRAG_ERASE                 ? _("Delete")
                       : self->kind >= PIECE_FIRST_CHASER ? _("Place Chasers")
                                                          : _("Place Things"),
                       NULL);
    if (drag == DRAG_PLACE && self->holding)
        fm_place_layer_take_kind(self, self->kind);
}

static void cancel(FmMapLayer *layer)
{
    end_drag(FM_PLACE_LAYER(layer));
    fm_document_cancel(fm_map_layer_get_document(layer));
}

static void fm_place_layer_set_property(GObject *object, guint id, const GValue *value,
                                        GParamSpec *spec)
{
    FmPlaceLayer *self = FM_PLACE_LAYER(object);
    if (id == PROP_LAYER) {
        self->layer = g_value_get_int(value);
        return;
    }
    self->holding = g_value_get_boolean(value);
    fm_marker_layer_set_placing(self->markers, self->holding);
    if (self->holding) {
        fm_map_layer_set_visible(FM_MAP_LAYER(self->markers), TRUE);
        fm_marker_layer_deselect_piece(self->markers);
    }
    fm_map_layer_changed(FM_MAP_LAYER(self));
}

static void fm_place_layer_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_boolean(value, FM_PLACE_LAYER(object)->holding);
}

static void fm_place_layer_finalize(GObject *object)
{
    FmPlaceLayer *self = FM_PLACE_LAYER(object);
    g_object_unref(self->markers);
    g_array_unref(self->trail);
    g_free(self->refusal);
    G_OBJECT_CLASS(fm_place_layer_parent_class)->finalize(object);
}

static void fm_place_layer_class_init(FmPlaceLayerClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    FmMapLayerClass *layer_class = FM_MAP_LAYER_CLASS(class);
    object_class->set_property = fm_place_layer_set_property;
    object_class->get_property = fm_place_layer_get_property;
    object_class->finalize = fm_place_layer_finalize;
    layer_class->draw = draw;
    layer_class->hover = hover;
    layer_class->press = press;
    layer_class->drag = drag;
    layer_class->release = release;
    layer_class->cancel = cancel;
    g_object_class_install_property(
        object_class, PROP_HOLDING,
        g_param_spec_boolean("holding", NULL, NULL, FALSE, G_PARAM_READWRITE));
    g_object_class_install_property(
        object_class, PROP_LAYER,
        g_param_spec_int("layer", NULL, NULL, 0, CITY_HEIGHT, 0, G_PARAM_WRITABLE));
}

static void fm_place_layer_init(FmPlaceLayer *self)
{
    self->trail = g_array_new(FALSE, FALSE, sizeof(GridPoint));
    self->full = true;
    for (int kind = 0; kind < PIECE_KIND_COUNT; kind++)
        self->kinds[kind] = piece_new(kind, (Cell){0});
}

FmPlaceLayer *fm_place_layer_new(FmDocument *document, FmMarkerLayer *markers)
{
    FmPlaceLayer *self = g_object_new(FM_TYPE_PLACE_LAYER, "document", document, NULL);
    self->markers = g_object_ref(markers);
    return self;
}
