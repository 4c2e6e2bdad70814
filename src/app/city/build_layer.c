#include "app/city/build_layer.h"

#include "app/map/aim.h"
#include "app/map/map_draw.h"
#include "app/notify.h"
#include "game/city_edit/wall.h"
#include <glib/gi18n.h>

enum { GUIDE_CELLS = 3 };

typedef struct {
    City shown, added, removed;
} Preview;

struct _FmBuildLayer {
    FmMapLayer parent;
    FmToolbox *toolbox;
    bool aiming, dragging;
    Aim aim;
    Stroke stroke;
    Preview *preview;
    uint32_t seed;

    bool from_wall; /* the stroke began on a wall's block, which is the aim's place */
    bool has_wall_end;
    Aim wall_end; /* of the last stroke, which may hide it from the pointer */
};

G_DEFINE_FINAL_TYPE(FmBuildLayer, fm_build_layer, FM_TYPE_MAP_LAYER)

static const City *committed_city(FmBuildLayer *self)
{
    return fm_document_get_committed_city(fm_map_layer_get_document(FM_MAP_LAYER(self)));
}

static void preview(FmBuildLayer *self)
{
    const City before = *committed_city(self);
    City result = before;
    if (self->from_wall)
        self->stroke.z = wall_footing(&self->stroke, &before, self->aim.place);
    stroke_apply(&self->stroke, &result);
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++) {
            const uint8_t old = before.columns[y][x], new = result.columns[y][x];
            self->preview->shown.columns[y][x] = old | new;
            self->preview->added.columns[y][x] = new & ~old;
            self->preview->removed.columns[y][x] = old & ~new;
        }
    fm_map_layer_changed(FM_MAP_LAYER(self));
}

static void stop(FmBuildLayer *self)
{
    if (self->aiming)
        fm_map_layer_changed(FM_MAP_LAYER(self));
    self->aiming = self->dragging = false;
}

/* Aims at the wall that a new one would go on from, if there is one. */
static bool aim_at_wall(FmBuildLayer *self, FmMapCanvas *canvas, const FmMapPointer *pointer,
                        const Tool *tool, int thickness)
{
    const City *city = committed_city(self);
    const Voxel end = self->wall_end.place;
    const GridPoint cell = aim_follow(&self->wall_end, canvas, pointer);
    if (self->has_wall_end && tool->snap && cell.x == end.x && cell.y == end.y &&
        city_has_block(city, end.x, end.y, end.z)) {
        self->aim = self->wall_end;
        return true;
    }
    /* The pencil still builds out from a side. */
    if ((!tool->snap && pointer->hit.normal.z == 0) ||
        !wall_is_at(city, pointer->hit.voxel, thickness))
        return false;
    self->aim = aim_take(canvas, pointer, AIM_AT_BLOCK, 0);
    return true;
}

static void begin(FmBuildLayer *self, FmMapCanvas *canvas, const FmMapPointer *pointer)
{
    const Tool *tool = fm_toolbox_get_tool(self->toolbox);
    const Scene scene = fm_map_canvas_get_scene(canvas);
    StrokeSettings settings = fm_toolbox_get_settings(self->toolbox);
    settings.effect = tool->effects[pointer->button == GDK_BUTTON_SECONDARY];
    settings.may_remove = scene_solid_heights(&scene);
    settings.may_add = scene.upper == UPPER_HIDDEN ? settings.may_remove : COLUMN_FULL;
    settings.seed = self->seed;

    const int layer = fm_toolbox_get_layer(self->toolbox);
    const bool on_face = pointer->modifiers & GDK_CONTROL_MASK;
    self->from_wall = layer == 0 && !on_face && stroke_makes_wall(tool, &settings) &&
                      aim_at_wall(self, canvas, pointer, tool, settings.options.size);
    if (!self->from_wall)
        self->aim = aim_take(canvas, pointer,
                             settings.effect == EFFECT_BUILD ? AIM_AT_SPACE : AIM_AT_BLOCK, layer);
    stroke_begin(&self->stroke, tool, &settings, self->aim.place, self->aim.on_top);
    self->aiming = true;
    preview(self);
}

static const char *fm_build_layer_hover(FmMapLayer *layer, FmMapCanvas *canvas,
                                        const FmMapPointer *pointer)
{
    FmBuildLayer *self = FM_BUILD_LAYER(layer);
    if (!pointer || !fm_toolbox_get_tool(self->toolbox)->shape) {
        stop(self);
        return NULL;
    }
    begin(self, canvas, pointer);
    return "crosshair";
}

static gboolean fm_build_layer_press(FmMapLayer *layer, FmMapCanvas *canvas,
                                     const FmMapPointer *pointer)
{
    FmBuildLayer *self = FM_BUILD_LAYER(layer);
    if (pointer->modifiers & GDK_ALT_MASK) {
        const int pattern =
            city_column(committed_city(self), pointer->hit.voxel.x, pointer->hit.voxel.y);
        g_object_set(self->toolbox, "pattern", pattern & COLUMN_FULL, "tool", "column", NULL);
        return TRUE;
    }
    if (!fm_toolbox_get_tool(self->toolbox)->shape)
        return FALSE;
    begin(self, canvas, pointer);
    self->dragging = true;
    return TRUE;
}

static void fm_build_layer_drag(FmMapLayer *layer, FmMapCanvas *canvas, const FmMapPointer *pointer)
{
    FmBuildLayer *self = FM_BUILD_LAYER(layer);
    Stroke *stroke = &self->stroke;
    if (!self->dragging)
        return;
    if (stroke->tool == fm_toolbox_get_tool(self->toolbox)) {
        /* The keys for size, height and filling work in the middle of a drag. */
        stroke->settings.options = fm_toolbox_get_settings(self->toolbox).options;
    }
    GridPoint to = aim_follow(&self->aim, canvas, pointer);
    if (pointer->modifiers & GDK_SHIFT_MASK && stroke->tool->snap)
        to = stroke->tool->snap(stroke->from, to);
    stroke_extend(stroke, to);
    preview(self);
}

static const char *hindrance(FmBuildLayer *self)
{
    const Stroke *stroke = &self->stroke;
    const char *reason = stroke_hindrance(stroke, committed_city(self));
    if (reason && self->from_wall && stroke->tool->snap &&
        grid_line_steps(stroke->from, stroke->to) == 0)
        return _("Drag away from the wall to go on beside it, or along it to build on top");
    return reason;
}

static void fm_build_layer_release(FmMapLayer *layer, FmMapCanvas *canvas,
                                   const FmMapPointer *pointer)
{
    FmBuildLayer *self = FM_BUILD_LAYER(layer);
    if (!self->dragging)
        return;
    const Stroke *stroke = &self->stroke;
    const char *reason = hindrance(self);
    FmDocument *document = fm_map_layer_get_document(layer);
    g_autofree Game *game = g_memdup2(fm_document_get_committed(document), sizeof *game);
    stroke_apply(stroke, fm_document_city_in(document, game));
    stop(self);
    self->seed++;
    self->has_wall_end = stroke_makes_wall(stroke->tool, &stroke->settings);
    self->wall_end = self->aim;
    self->wall_end.place = (Voxel){stroke->to.x, stroke->to.y, stroke->z};
    if (reason)
        fm_notify(GTK_WIDGET(canvas), "%s", reason);
    else
        fm_document_commit(document, game, _(stroke->tool->label), NULL);
}

static void fm_build_layer_cancel(FmMapLayer *layer)
{
    stop(FM_BUILD_LAYER(layer));
}

static void fm_build_layer_stage(FmMapLayer *layer, Scene *scene)
{
    FmBuildLayer *self = FM_BUILD_LAYER(layer);
    if (!self->aiming)
        return;
    scene->city = &self->preview->shown;
    scene->marked = &self->preview->added;
    scene->doomed = &self->preview->removed;
}

/* A patch of the layer's floor, and a plumb line to what is beneath, show how high the tool is. */
static void draw_layer_guide(FmBuildLayer *self, FmMapCanvas *canvas, cairo_t *cairo, Voxel at)
{
    for (int i = 1 - GUIDE_CELLS; i <= GUIDE_CELLS; i++) {
        const double reach = GUIDE_CELLS + 1 - ABS(i - 0.5) / 2;
        fm_map_move_to(canvas, cairo, at.x + i, at.y + 0.5 - reach, at.z);
        fm_map_line_to(canvas, cairo, at.x + i, at.y + 0.5 + reach, at.z);
        fm_map_move_to(canvas, cairo, at.x + 0.5 - reach, at.y + i, at.z);
        fm_map_line_to(canvas, cairo, at.x + 0.5 + reach, at.y + i, at.z);
    }
    fm_map_set_colour(cairo, 0x903584E4);
    cairo_set_line_width(cairo, 1);
    cairo_stroke(cairo);

    const int beneath =
        column_height(city_column(committed_city(self), at.x, at.y) & column_span(0, at.z - 1));
    fm_map_path_cell(canvas, cairo, (Voxel){at.x, at.y, beneath});
    fm_map_move_to(canvas, cairo, at.x + 0.5, at.y + 0.5, beneath);
    fm_map_line_to(canvas, cairo, at.x + 0.5, at.y + 0.5, at.z);
    fm_map_set_colour(cairo, MAP_BLUE);
    cairo_stroke(cairo);
}

static void fm_build_layer_draw(FmMapLayer *layer, FmMapCanvas *canvas, cairo_t *cairo)
{
    FmBuildLayer *self = FM_BUILD_LAYER(layer);
    const Stroke *stroke = &self->stroke;
    Voxel at;
    if (!fm_build_layer_get_target(self, &at))
        return;
    if (fm_toolbox_get_layer(self->toolbox) > 1 && fm_map_canvas_get_view(canvas) != VIEW_TOP)
        draw_layer_guide(self, canvas, cairo, at);

    const Effect effect = stroke->settings.effect;
    const bool takes = effect == EFFECT_ERASE || effect == EFFECT_LOWER || effect == EFFECT_CLEAR;
    if (box_contains(BOX_CITY, at)) {
        fm_map_path_box(canvas, cairo, (Box){at, at});
        fm_map_stroke(cairo, takes ? MAP_RED : MAP_BLUE);
    } else {
        fm_map_path_cell(canvas, cairo, at);
        fm_map_stroke(cairo, MAP_GREY);
    }
    if (self->dragging && stroke->tool->snap)
        aim_draw_size(canvas, cairo, ABS(at.x - stroke->from.x) + 1,
                      ABS(at.y - stroke->from.y) + 1);
}

static void fm_build_layer_finalize(GObject *object)
{
    g_free(FM_BUILD_LAYER(object)->preview);
    g_object_unref(FM_BUILD_LAYER(object)->toolbox);
    G_OBJECT_CLASS(fm_build_layer_parent_class)->finalize(object);
}

static void fm_build_layer_class_init(FmBuildLayerClass *class)
{
    FmMapLayerClass *layer_class = FM_MAP_LAYER_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = fm_build_layer_finalize;
    layer_class->draw = fm_build_layer_draw;
    layer_class->stage = fm_build_layer_stage;
    layer_class->hover = fm_build_layer_hover;
    layer_class->press = fm_build_layer_press;
    layer_class->drag = fm_build_layer_drag;
    layer_class->release = fm_build_layer_release;
    layer_class->cancel = fm_build_layer_cancel;
}

static void fm_build_layer_init(FmBuildLayer *self)
{
    self->preview = g_new(Preview, 1);
    self->seed = g_random_int();
}

FmBuildLayer *fm_build_layer_new(FmDocument *document, FmToolbox *toolbox)
{
    FmBuildLayer *self = g_object_new(FM_TYPE_BUILD_LAYER, "document", document, NULL);
    self->toolbox = g_object_ref(toolbox);
    return self;
}

bool fm_build_layer_get_target(FmBuildLayer *self, Voxel *target)
{
    if (self->aiming)
        *target = (Voxel){self->stroke.to.x, self->stroke.to.y, self->stroke.z};
    return self->aiming;
}
