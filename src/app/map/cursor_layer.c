#include "app/map/cursor_layer.h"

#include "app/map/map_draw.h"

struct _FmCursorLayer {
    FmMapLayer parent;
};

G_DEFINE_FINAL_TYPE(FmCursorLayer, fm_cursor_layer, FM_TYPE_MAP_LAYER)

enum { ARM_START = 9, ARM_END = 17 };

static void fm_cursor_layer_draw(FmMapLayer *layer, FmMapCanvas *canvas, cairo_t *cairo)
{
    const FmMapPointer *pointer = fm_map_canvas_get_pointer(canvas);
    if (!pointer || !pointer->by_keyboard)
        return;
    const Voxel at = voxel_add(pointer->hit.voxel, pointer->hit.normal);
    fm_map_path_cell(canvas, cairo, at);
    for (int arm = 0; arm < 4; arm++) {
        const int right = (arm == 0) - (arm == 1), down = (arm == 2) - (arm == 3);
        cairo_move_to(cairo, pointer->x + right * ARM_START, pointer->y + down * ARM_START);
        cairo_line_to(cairo, pointer->x + right * ARM_END, pointer->y + down * ARM_END);
    }
    fm_map_stroke(cairo, COLOUR_INK);
}

static void fm_cursor_layer_class_init(FmCursorLayerClass *class)
{
    FM_MAP_LAYER_CLASS(class)->draw = fm_cursor_layer_draw;
}

static void fm_cursor_layer_init(FmCursorLayer *self)
{
}
