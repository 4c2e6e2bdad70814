#include "game/city_edit/tools/tools.h"

static void shape_rectangle(const Stroke *stroke, const City *city, City *volume)
{
    Stencil stencil = STENCIL_CITY;
    stencil_thick_rectangle(&stencil, stroke->from, stroke->to, stroke_thickness(stroke));
    volume_extrude(volume, &stencil, stroke_heights(stroke));
}

const Tool tool_rectangle = {
    .name = "rectangle",
    .label = N_("Rectangle"),
    .hint = N_("Drag from corner to corner; Shift makes a square"),
    .uses = USES_LAYER | USES_SIZE | USES_HEIGHT | USES_FILLED,
    .size_label = N_("Thickness"),
    .makes_walls = true,
    .defaults = {1, 1, false},
    .effects = {EFFECT_BUILD, EFFECT_ERASE},
    .snap = grid_snap_square,
    .shape = shape_rectangle,
};
