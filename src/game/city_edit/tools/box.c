#include "game/city_edit/tools/tools.h"

/* A hollow box is walls and a roof: what it stands on is its floor. */
static void shape_box(const Stroke *stroke, const City *city, City *volume)
{
    const uint8_t heights = stroke_heights(stroke);
    const int roof = column_height(heights) - 1;
    Stencil stencil = STENCIL_CITY;
    stencil_thick_rectangle(&stencil, stroke->from, stroke->to, stroke_thickness(stroke));
    volume_extrude(volume, &stencil, heights);
    stencil_rectangle(&stencil, stroke->from, stroke->to, true);
    volume_extrude(volume, &stencil, column_span(roof, roof));
}

const Tool tool_box = {
    .name = "box",
    .label = N_("Box"),
    .hint = N_("Drag out a house with walls and a roof, or a filled block"),
    .uses = USES_LAYER | USES_SIZE | USES_HEIGHT | USES_FILLED,
    .size_label = N_("Thickness"),
    .makes_walls = true,
    .defaults = {1, 3, false},
    .effects = {EFFECT_BUILD, EFFECT_ERASE},
    .snap = grid_snap_square,
    .shape = shape_box,
};
