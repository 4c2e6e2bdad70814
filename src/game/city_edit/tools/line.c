#include "game/city_edit/tools/tools.h"

static void shape_line(const Stroke *stroke, const City *city, City *volume)
{
    Stencil stencil = STENCIL_CITY;
    brush_sweep(&stencil, stroke->from, stroke->to, stroke->settings.options.size);
    volume_extrude(volume, &stencil, stroke_heights(stroke));
}

const Tool tool_line = {
    .name = "line",
    .label = N_("Line"),
    .hint = N_("Drag to build a wall; Shift keeps it straight, Ctrl starts on top of another"),
    .uses = USES_LAYER | USES_SIZE | USES_HEIGHT,
    .makes_walls = true,
    .defaults = {1, 1},
    .effects = {EFFECT_BUILD, EFFECT_ERASE},
    .snap = grid_snap_line,
    .shape = shape_line,
};
