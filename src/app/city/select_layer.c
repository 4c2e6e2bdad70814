#include "app/city/select_layer.h"

#include "app/city/aim.h"
#include "app/city/build_layer.h"
#include "app/map/map_draw.h"
#include <glib/gi18n.h>

typedef enum { DRAG_NONE, DRAG_FRAME, DRAG_MOVE } Drag;

struct _FmSelectLayer {
    FmMapLayer parent;
    FmToolbox *toolbox;
    Selection selection;
    City marked;

    Drag drag;
    Aim aim;
    bool travelled; /* the drag has left its first cell */
    bool copying;
    Selection *before; /* the drag */
    City *moved;       /* the city as the drag has it */
};

G_DEFINE_FINAL_TYPE(FmSelectLayer, fm_select_layer, FM_TYPE_MAP_LAYER)

static bool is_in_hand(const FmSelectLayer *self)
{
    return !fm_toolbox_get_tool(self->toolbox)->shape;
}

static uint8_t shown_heights(FmMapCanvas *canvas)
{
    const Scene scene = fm_map_canvas_get_scene(canvas);
    return scene_solid_heights(&scene);
}

/* Gives `box` the heights that the toolbox asks for. */
static void select_cells(FmSelectLayer *self, Box box)
{
    box.low.z = MAX(fm_toolbox_get_layer(self->toolbox) - 1, 0);
    box.high.z = box.low.z + fm_toolbox_get_settings(self->toolbox).options.height - 1;
    selection_set(&self->selection, box);
    fm_map_layer_changed(FM_MAP_LAYER(self));
}

/* At one of its blocks, or at its floor where nothing is in the way. */
static bool points_at_selection(FmSelectLayer *self, FmMapCanvas *canvas,
                                const FmMapPointer *pointer)
{
    const Box box = selection_box(&self->selection, shown_heights(canvas));
    const Voxel hit = pointer->hit.voxel;
    if (pointer->by_keyboard || fm_map_canvas_get_view(canvas) == VIEW_TOP)
        return box_contains(box, (Voxel){hit.x, hit.y, box.low.z});
    const Aim on_floor = {.plane = box.low.z};
    const GridPoint cell = aim_follow(&on_floor, canvas, pointer);
    return box_contains(box, hit) ||
           (hit.z < box.low.z && box_contains(box, (Voxel){cell.x, cell.y, box.low.z}));
}

static const char *fm_select_layer_hover(FmMapLayer *layer, FmMapCanvas *canvas,
                                         const FmMapPointer *pointer)
{
    FmSelectLayer *self = FM_SELECT_LAYER(layer);
    if (!pointer || !is_in_hand(self))
        return NULL;
    return points_at_selection(self, canvas, pointer) ? "move" : "crosshair";
}

static gboolean fm_select_layer_press(FmMapLayer *layer, FmMapCanvas *canvas,
                                      const FmMapPointer *pointer)
{
    FmSelectLayer *self = FM_SELECT_LAYER(layer);
    if (!is_in_hand(self) || pointer->modifiers & GDK_ALT_MASK)
        return FALSE;
    const bool inside =
        pointer->button == GDK_BUTTON_PRIMARY && points_at_selection(self, canvas, pointer);
    self->drag = inside ? DRAG_MOVE : DRAG_FRAME;
    self->aim =
        aim_take(canvas, pointer, AIM_AT_BLOCK, inside ? 0 : fm_toolbox_get_layer(self->toolbox));
    self->travelled = false;
    self->copying = pointer->modifiers & GDK_CONTROL_MASK && !pointer->by_keyboard;
    *self->before = self->selection;
    if (!inside)
        select_cells(self, BOX_EMPTY);
    return TRUE;
}

static void drag_blocks(FmSelectLayer *self, FmMapCanvas *canvas, Voxel offset)
{
    const uint8_t shown = shown_heights(canvas);
    self->selection = *self->before;
    *self->moved = *fm_map_canvas_get_scene(canvas).city;
    if (self->copying) {
        Clip copy;
        selection_copy(&self->selection, self->moved, shown, &copy);
        selection_paste(&self->selection, self->moved, &copy);
    }
    selection_move(&self->selection, self->moved, shown, offset);
    fm_map_layer_changed(FM_MAP_LAYER(self));
}

static void fm_select_layer_drag(FmMapLayer *layer, FmMapCanvas *canvas,
                                 const FmMapPointer *pointer)
{
    FmSelectLayer *self = FM_SELECT_LAYER(layer);
    const GridPoint from = {self->aim.place.x, self->aim.place.y};
    GridPoint to = aim_follow(&self->aim, canvas, pointer);
    if (pointer->modifiers & GDK_SHIFT_MASK)
        to = (self->drag == DRAG_MOVE ? grid_snap_line : grid_snap_square)(from, to);
    self->travelled |= grid_line_steps(from, to) > 0;
    if (self->travelled && self->drag == DRAG_MOVE)
        drag_blocks(self, canvas, (Voxel){to.x - from.x, to.y - from.y, 0});
    else if (self->travelled && self->drag == DRAG_FRAME)
        select_cells(self, box_between(self->aim.place, (Voxel){to.x, to.y, 0}));
}

static void fm_select_layer_release(FmMapLayer *layer, FmMapCanvas *canvas,
                                    const FmMapPointer *pointer)
{
    FmSelectLayer *self = FM_SELECT_LAYER(layer);
    const Drag drag = self->drag;
    self->drag = DRAG_NONE;
    if (drag == DRAG_MOVE && self->travelled)
        fm_commit_city(fm_map_layer_get_document(layer), self->moved,
                       self->copying ? _("Copy Blocks") : _("Move Blocks"), NULL);
    /* A click on a block, with nothing to deselect, selects its cell. */
    if (drag == DRAG_FRAME && !self->travelled && selection_is_empty(self->before) &&
        pointer->hit.voxel.z >= 0)
        select_cells(self, (Box){self->aim.place, self->aim.place});
    fm_map_layer_changed(layer);
}

static void fm_select_layer_cancel(FmMapLayer *layer)
{
    FmSelectLayer *self = FM_SELECT_LAYER(layer);
    if (self->drag != DRAG_NONE)
        self->selection = *self->before;
    self->drag = DRAG_NONE;
    fm_map_layer_changed(layer);
}

static void fm_select_layer_stage(FmMapLayer *layer, Scene *scene)
{
    FmSelectLayer *self = FM_SELECT_LAYER(layer);
    const Selection *selection = &self->selection;
    if (self->drag == DRAG_MOVE && self->travelled)
        scene->city = self->moved;
    if (selection->floating) {
        scene->floating = &selection->clip.blocks;
        scene->floating_offset = selection->clip.box.low;
    } else if (!selection_is_empty(selection)) {
        self->marked = *scene->city;
        city_keep_box(&self->marked, selection_box(selection, scene_solid_heights(scene)));
        scene->marked = &self->marked;
    }
}

static void fm_select_layer_draw(FmMapLayer *layer, FmMapCanvas *canvas, cairo_t *cairo)
{
    const FmSelectLayer *self = FM_SELECT_LAYER(layer);
    const Box box = selection_box(&self->selection, shown_heights(canvas));
    if (box_is_empty(box))
        return;
    fm_map_path_floor(canvas, cairo, box);
    fm_map_stroke(cairo, MAP_BLUE);
    if (fm_map_canvas_get_view(canvas) != VIEW_TOP) {
        fm_map_path_box(canvas, cairo, box);
        fm_map_set_colour(cairo, 0xA03584E4);
        cairo_set_line_width(cairo, 1);
        cairo_stroke(cairo);
    }
    if (self->drag == DRAG_FRAME)
        aim_draw_size(canvas, cairo, box_size(box).x, box_size(box).y);
}

static void fm_select_layer_finalize(GObject *object)
{
    FmSelectLayer *self = FM_SELECT_LAYER(object);
    g_free(self->before);
    g_free(self->moved);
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
    self->moved = g_new(City, 1);
    selection_set(&self->selection, BOX_EMPTY);
}

static void deselect(FmSelectLayer *self)
{
    self->drag = DRAG_NONE;
    select_cells(self, BOX_EMPTY);
}

static void on_tool(FmSelectLayer *self)
{
    if (!is_in_hand(self))
        deselect(self);
}

static void on_heights(FmSelectLayer *self)
{
    if (self->drag != DRAG_MOVE && !selection_is_empty(&self->selection))
        select_cells(self, self->selection.clip.box);
}

static void on_changed(FmSelectLayer *self, GameParts parts, FmDocument *document)
{
    if (!(parts & PART_CITY) || !self->selection.floating)
        return;
    selection_follow(&self->selection, &fm_document_get_committed(document)->city);
    fm_map_layer_changed(FM_MAP_LAYER(self));
}

FmSelectLayer *fm_select_layer_new(FmDocument *document, FmToolbox *toolbox)
{
    FmSelectLayer *self = g_object_new(FM_TYPE_SELECT_LAYER, "document", document, NULL);
    self->toolbox = g_object_ref(toolbox);
    g_signal_connect_object(toolbox, "notify::tool", G_CALLBACK(on_tool), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(toolbox, "notify::layer", G_CALLBACK(on_heights), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(toolbox, "notify::height", G_CALLBACK(on_heights), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "replaced", G_CALLBACK(deselect), self, G_CONNECT_SWAPPED);
    return self;
}

const Selection *fm_select_layer_get_selection(FmSelectLayer *self)
{
    return &self->selection;
}

void fm_select_layer_select(FmSelectLayer *self, Box box)
{
    g_object_set(self->toolbox, "tool", "select", NULL);
    select_cells(self, box);
}

void fm_select_layer_commit(FmSelectLayer *self, const Selection *selection, const City *city,
                            const char *label, const char *run)
{
    if (!is_in_hand(self))
        g_object_set(self->toolbox, "tool", "select", NULL);
    self->selection = *selection;
    if (!fm_commit_city(fm_map_layer_get_document(FM_MAP_LAYER(self)), city, label, run))
        deselect(self);
    fm_map_layer_changed(FM_MAP_LAYER(self));
}
