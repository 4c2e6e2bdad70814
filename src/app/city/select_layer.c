#include "app/city/select_layer.h"

#include "app/city/selection_frame.h"
#include "app/map/aim.h"
#include "app/map/map_draw.h"
#include "app/notify.h"
#include "game/city_edit/building.h"
#include <glib/gi18n.h>
#include <math.h>

typedef enum { DRAG_NONE, DRAG_FRAME, DRAG_MOVE, DRAG_STRETCH } Drag;

struct _FmSelectLayer {
    FmMapLayer parent;
    FmToolbox *toolbox;
    Selection *selection; /* on the heap, because an instance may not pass 64 KB */
    int city;
    City marked;

    Drag drag;
    Aim aim;
    bool travelled; /* the drag has left its first cell */
    bool copying;
    int left_out;      /* of the copy's pieces */
    Voxel side;        /* that is pointed at or dragged; or zero */
    Point pressed;     /* on the ground, for a stretch */
    Selection *before; /* the drag */
};

G_DEFINE_FINAL_TYPE(FmSelectLayer, fm_select_layer, FM_TYPE_MAP_LAYER)

static bool is_in_hand(const FmSelectLayer *self)
{
    return fm_toolbox_is_selecting(self->toolbox);
}

static uint8_t shown_heights(FmMapCanvas *canvas)
{
    const Scene scene = fm_map_canvas_get_scene(canvas);
    return scene_solid_heights(&scene);
}

static FmDocument *document_of(FmSelectLayer *self)
{
    return fm_map_layer_get_document(FM_MAP_LAYER(self));
}

static Sight sight_of(FmSelectLayer *self, FmMapCanvas *canvas)
{
    return (Sight){shown_heights(canvas), fm_document_get_showing(document_of(self))};
}

static bool drags_blocks(const FmSelectLayer *self)
{
    return self->travelled && (self->drag == DRAG_MOVE || self->drag == DRAG_STRETCH);
}

/* Gives `box` the heights that the toolbox asks for. */
static void select_cells(FmSelectLayer *self, Box box)
{
    box.low.z = MAX(fm_toolbox_get_layer(self->toolbox) - 1, 0);
    box.high.z = box.low.z + fm_toolbox_get_settings(self->toolbox).options.height - 1;
    selection_set(self->selection, box);
    fm_map_layer_changed(FM_MAP_LAYER(self));
}

/* At one of its blocks, or at its floor where nothing is in the way. */
static bool points_at_selection(FmSelectLayer *self, FmMapCanvas *canvas,
                                const FmMapPointer *pointer)
{
    const Box box = selection_box(self->selection, shown_heights(canvas));
    const Voxel hit = pointer->hit.voxel;
    if (pointer->by_keyboard || fm_map_canvas_get_view(canvas) == VIEW_TOP)
        return box_contains(box, (Voxel){hit.x, hit.y, box.low.z});
    const Aim on_floor = {.plane = box.low.z};
    const GridPoint cell = aim_follow(&on_floor, canvas, pointer);
    return box_contains(box, hit) ||
           (hit.z < box.low.z && box_contains(box, (Voxel){cell.x, cell.y, box.low.z}));
}

static bool markers_are_locked(FmSelectLayer *self)
{
    return fm_document_is_locked(document_of(self), PART_LEVELS);
}

static void spare_locked_markers(FmSelectLayer *self, Game *game)
{
    if (markers_are_locked(self))
        game->levels = fm_document_get_committed(document_of(self))->levels;
}

static void commit(FmSelectLayer *self, const Selection *before, const Game *edited,
                   const char *label, const char *run)
{
    Game game = *edited;
    spare_locked_markers(self, &game);
    g_autofree SelectionChange *selections = g_new(SelectionChange, 1);
    *selections = (SelectionChange){*before, *self->selection};
    if (!fm_document_commit_selected(document_of(self), &game, label, run, selections))
        *self->selection = selections->before;
    fm_map_layer_changed(FM_MAP_LAYER(self));
}

/* What a press would begin. */
static Drag aim_drag(FmSelectLayer *self, FmMapCanvas *canvas, const FmMapPointer *pointer)
{
    const Voxel old_side = self->side;
    const bool inside = pointer && points_at_selection(self, canvas, pointer);
    self->side = (Voxel){0};
    if (pointer && !pointer->by_keyboard)
        self->side = selection_frame_find_side(
            canvas, selection_box(self->selection, shown_heights(canvas)), pointer, !inside);
    if (!voxel_equal(self->side, old_side))
        fm_map_layer_changed(FM_MAP_LAYER(self));
    return self->side.x || self->side.y ? DRAG_STRETCH : inside ? DRAG_MOVE : DRAG_FRAME;
}

static const char *fm_select_layer_hover(FmMapLayer *layer, FmMapCanvas *canvas,
                                         const FmMapPointer *pointer)
{
    FmSelectLayer *self = FM_SELECT_LAYER(layer);
    const Drag drag = aim_drag(self, canvas, pointer);
    if (!pointer || !is_in_hand(self))
        return NULL;
    if (drag == DRAG_STRETCH)
        return selection_frame_cursor(canvas, self->side);
    return drag == DRAG_MOVE ? "move" : "crosshair";
}

static gboolean fm_select_layer_press(FmMapLayer *layer, FmMapCanvas *canvas,
                                      const FmMapPointer *pointer)
{
    FmSelectLayer *self = FM_SELECT_LAYER(layer);
    if (!is_in_hand(self) || pointer->modifiers & GDK_ALT_MASK)
        return FALSE;
    self->drag =
        pointer->button == GDK_BUTTON_PRIMARY ? aim_drag(self, canvas, pointer) : DRAG_FRAME;
    self->aim = aim_take(canvas, pointer, AIM_AT_BLOCK,
                         self->drag == DRAG_FRAME ? fm_toolbox_get_layer(self->toolbox) : 0);
    self->pressed = fm_map_canvas_locate(canvas, pointer->x, pointer->y, 0);
    self->travelled = false;
    self->left_out = 0;
    self->copying = pointer->modifiers & GDK_CONTROL_MASK && !pointer->by_keyboard;
    *self->before = *self->selection;
    return TRUE;
}

static int cells_pulled(const FmSelectLayer *self, FmMapCanvas *canvas, const FmMapPointer *pointer)
{
    const Point now = fm_map_canvas_locate(canvas, pointer->x, pointer->y, 0);
    return lround((now.x - self->pressed.x) * self->side.x +
                  (now.y - self->pressed.y) * self->side.y);
}

static void drag_blocks(FmSelectLayer *self, FmMapCanvas *canvas, const FmMapPointer *pointer,
                        Voxel offset)
{
    const Sight sight = sight_of(self, canvas);
    Selection *selection = self->selection;
    Game game = *fm_document_get_committed(document_of(self));
    *selection = *self->before;
    if (self->drag == DRAG_MOVE && self->copying) {
        Clip copy;
        selection_copy_all(selection, &game, sight, &copy);
        self->left_out = selection_paste(selection, &game, sight.showing, &copy);
    }
    if (self->drag == DRAG_MOVE)
        selection_move(selection, &game, sight, offset);
    else
        selection_stretch(selection, &game, sight, self->side, cells_pulled(self, canvas, pointer));
    spare_locked_markers(self, &game);
    fm_document_preview(document_of(self), &game);
    fm_map_layer_changed(FM_MAP_LAYER(self));
}

static void fm_select_layer_drag(FmMapLayer *layer, FmMapCanvas *canvas,
                                 const FmMapPointer *pointer)
{
    FmSelectLayer *self = FM_SELECT_LAYER(layer);
    const GridPoint from = {self->aim.place.x, self->aim.place.y};
    GridPoint to = aim_follow(&self->aim, canvas, pointer);
    if (pointer->modifiers & GDK_SHIFT_MASK)
        to = (self->drag == DRAG_FRAME ? grid_snap_square : grid_snap_line)(from, to);
    self->travelled |= self->drag == DRAG_STRETCH ? cells_pulled(self, canvas, pointer) != 0
                                                  : grid_line_steps(from, to) > 0;
    if (drags_blocks(self))
        drag_blocks(self, canvas, pointer, (Voxel){to.x - from.x, to.y - from.y, 0});
    else if (self->travelled && self->drag == DRAG_FRAME)
        select_cells(self, box_between(self->aim.place, (Voxel){to.x, to.y, 0}));
}

/* Selects a building. The ground deselects, and so does a floor when something is selected. */
static void click(FmSelectLayer *self, FmMapCanvas *canvas, const FmMapPointer *pointer,
                  bool inside)
{
    Selection *selection = self->selection;
    const City *city = fm_document_get_committed_city(document_of(self));
    const Voxel block = pointer->hit.voxel, place = voxel_subtract(block, selection->clip.box.low);
    const bool as_well = pointer->modifiers & GDK_SHIFT_MASK;
    const bool on_nothing =
        block.z < 0 || (!selection_is_empty(selection) && building_is_floor(city, block));
    /* Floating blocks are not put down by a slip of the hand. */
    if ((on_nothing && (inside || as_well)) ||
        (selection->floating && city_has_block(&selection->clip.blocks, place.x, place.y, place.z)))
        return;
    const int layer = fm_toolbox_get_layer(self->toolbox);
    if (on_nothing || pointer->button != GDK_BUTTON_PRIMARY)
        selection_set(selection, BOX_EMPTY);
    else
        selection_pick(selection, city, shown_heights(canvas), block,
                       layer > 0 ? layer - 1 : BUILDING_ANY_BASE, as_well);
}

void fm_tell_of_pieces_left_out(GtkWidget *from, int count)
{
    if (count)
        fm_notify(from, _("There was no room here for %d of the things and chasers"), count);
}

static void fm_select_layer_release(FmMapLayer *layer, FmMapCanvas *canvas,
                                    const FmMapPointer *pointer)
{
    FmSelectLayer *self = FM_SELECT_LAYER(layer);
    const Drag drag = self->drag;
    const bool edited = drags_blocks(self);
    self->drag = DRAG_NONE;
    fm_tell_of_pieces_left_out(GTK_WIDGET(canvas), self->left_out);
    if (edited)
        commit(self, self->before, fm_document_get_game(document_of(self)),
               drag == DRAG_STRETCH ? _("Stretch Blocks")
               : self->copying      ? _("Copy Blocks")
                                    : _("Move Blocks"),
               NULL);
    else if (!self->travelled && (drag == DRAG_FRAME || drag == DRAG_MOVE))
        click(self, canvas, pointer, drag == DRAG_MOVE);
    fm_map_layer_changed(layer);
}

static void fm_select_layer_cancel(FmMapLayer *layer)
{
    FmSelectLayer *self = FM_SELECT_LAYER(layer);
    if (self->drag != DRAG_NONE)
        *self->selection = *self->before;
    self->drag = DRAG_NONE;
    fm_document_cancel(document_of(self));
    fm_map_layer_changed(layer);
}

static void fm_select_layer_stage(FmMapLayer *layer, Scene *scene)
{
    FmSelectLayer *self = FM_SELECT_LAYER(layer);
    const Selection *selection = self->selection;
    if (selection->floating) {
        scene->floating = &selection->clip.blocks;
        scene->floating_offset = selection->clip.box.low;
    } else if (!selection_is_empty(selection)) {
        Clip selected;
        selection_copy(selection, scene->city, scene_solid_heights(scene), &selected);
        self->marked = (City){0};
        clip_put(&selected, &self->marked);
        scene->marked = &self->marked;
    }
}

static void draw_carried_markers(FmSelectLayer *self, FmMapCanvas *canvas, cairo_t *cairo)
{
    const Game *game = fm_document_get_game(document_of(self));
    const Sight sight = sight_of(self, canvas);
    const CarriedMarkers markers = selection_markers(self->selection, game, sight);
    const MarkerList shown = markers_on_show(&game->levels, sight.showing, MARKER_NONE);
    for (const Marker *marker = shown.markers; marker < shown.markers + shown.count; marker++)
        if (markers.of[*marker].carried)
            fm_map_path_cell(canvas, cairo, voxel_of_cell(markers.of[*marker].cell));
    fm_map_stroke(cairo, MAP_BLUE);
}

static void fm_select_layer_draw(FmMapLayer *layer, FmMapCanvas *canvas, cairo_t *cairo)
{
    FmSelectLayer *self = FM_SELECT_LAYER(layer);
    const Box box = selection_box(self->selection, shown_heights(canvas));
    if (box_is_empty(box))
        return;
    const bool framing = self->drag == DRAG_FRAME && self->travelled;
    selection_frame_draw(canvas, cairo, box);
    if (!markers_are_locked(self))
        draw_carried_markers(self, canvas, cairo);
    if (!framing)
        selection_frame_draw_handles(canvas, cairo, box, self->side);
    if (framing || self->drag == DRAG_STRETCH)
        aim_draw_size(canvas, cairo, box_size(box).x, box_size(box).y);
}

static void fm_select_layer_finalize(GObject *object)
{
    FmSelectLayer *self = FM_SELECT_LAYER(object);
    g_free(self->before);
    g_free(self->selection);
    g_object_unref(self->toolbox);
    G_OBJECT_CLASS(fm_select_layer_parent_class)->finalize(object);
}

static void fm_select_layer_class_init(FmSelectLayerClass *class)
{
    FmMapLayerClass *layer_class = FM_MAP_LAYER_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = fm_select_layer_finalize;
    layer_class->draw = fm_select_layer_draw;
    layer_class->stage = fm_select_layer_stage;
    layer_class->hover = fm_select_layer_hover;
    layer_class->press = fm_select_layer_press;
    layer_class->drag = fm_select_layer_drag;
    layer_class->release = fm_select_layer_release;
    layer_class->cancel = fm_select_layer_cancel;
}

static void fm_select_layer_init(FmSelectLayer *self)
{
    self->before = g_new(Selection, 1);
    self->selection = g_new0(Selection, 1);
    selection_set(self->selection, BOX_EMPTY);
}

void fm_select_layer_deselect(FmSelectLayer *self)
{
    const bool previewing = drags_blocks(self);
    self->drag = DRAG_NONE;
    select_cells(self, BOX_EMPTY);
    if (previewing)
        fm_document_cancel(document_of(self));
}

static void on_tool(FmSelectLayer *self)
{
    if (!is_in_hand(self))
        fm_select_layer_deselect(self);
}

static void on_heights(FmSelectLayer *self)
{
    if (!drags_blocks(self) && !self->selection->shaped && !selection_is_empty(self->selection))
        select_cells(self, self->selection->clip.box);
}

static void on_changed(FmSelectLayer *self, GameParts parts, FmDocument *document)
{
    if (!(parts & (PART_CITY | PART_LEVELS)) || selection_is_empty(self->selection) ||
        drags_blocks(self))
        return;
    selection_follow(self->selection, fm_document_get_committed_city(document));
    fm_map_layer_changed(FM_MAP_LAYER(self));
}

static void on_showing_changed(FmSelectLayer *self, FmDocument *document)
{
    if (self->city != fm_document_get_showing(document).city)
        fm_select_layer_deselect(self);
    self->city = fm_document_get_showing(document).city;
    fm_map_layer_changed(FM_MAP_LAYER(self));
}

FmSelectLayer *fm_select_layer_new(FmDocument *document, FmToolbox *toolbox)
{
    FmSelectLayer *self = g_object_new(FM_TYPE_SELECT_LAYER, "document", document, NULL);
    self->toolbox = g_object_ref(toolbox);
    self->city = fm_document_get_showing(document).city;
    g_signal_connect_object(toolbox, "notify::tool", G_CALLBACK(on_tool), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(toolbox, "notify::layer", G_CALLBACK(on_heights), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(toolbox, "notify::height", G_CALLBACK(on_heights), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "showing-changed", G_CALLBACK(on_showing_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "replaced", G_CALLBACK(fm_select_layer_deselect), self,
                            G_CONNECT_SWAPPED);
    return self;
}

const Selection *fm_select_layer_get_selection(FmSelectLayer *self)
{
    return self->selection;
}

void fm_select_layer_select(FmSelectLayer *self, Box box)
{
    g_object_set(self->toolbox, "tool", "select", NULL);
    select_cells(self, box);
}

static void take_tool(FmSelectLayer *self)
{
    if (!is_in_hand(self))
        g_object_set(self->toolbox, "tool", "select", NULL);
}

void fm_select_layer_restore(FmSelectLayer *self, const Selection *selection)
{
    if (!selection_is_empty(selection))
        take_tool(self);
    *self->selection = *selection;
    fm_map_layer_changed(FM_MAP_LAYER(self));
}

void fm_select_layer_commit(FmSelectLayer *self, const Selection *selection, const Game *game,
                            const char *label, const char *run)
{
    take_tool(self);
    *self->before = *self->selection;
    *self->selection = *selection;
    commit(self, self->before, game, label, run);
}
