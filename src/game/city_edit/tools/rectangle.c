#include "game/city_edit/tools/tools.h"

static void shape_rectangle(const Stroke *stroke, const City *city, City *volume)
{
    Stencil stencil = STENCIL_CITY;
    stencil_rectangle(&stencil, stroke->from, stroke->to, stroke->settings.options.filled);
    volume_extrude(volume, &stencil, stroke_heights(stroke));
}

const Tool tool_rectangle = {
    .name = "rectangle",
    .label = N_("Rectangle"),
    .hint = N_("Drag from corner to corner; Shift makes a square"),
    .uses = USES_LAYER | USES_HEIGHT | USES_FILLED,
    .defaults = {1, 1, false},
    .effects = {EFFECT_BUILD, EFFECT_ERASE},
    .snap = grid_snap_square,
    .shape = shape_rectangle,
};
