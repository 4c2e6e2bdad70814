#include "game/city_edit/tools/tools.h"

static void shape_fill(const Stroke *stroke, const City *city, City *volume)
{
    const bool erasing = stroke->settings.effect == EFFECT_ERASE;
    if (city_has_block(city, stroke->to.x, stroke->to.y, stroke->z) != erasing)
        return;
    /* On a roof, the flood stops at the eaves instead of filling the sky. */
    const uint8_t heights = column_span(stroke->z - (stroke->on_top && !erasing), stroke->z);
    City values;
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++)
            values.columns[y][x] = city->columns[y][x] & heights;
    Stencil stencil = STENCIL_CITY;
    stencil_flood(&stencil, (const uint8_t *)&values, stroke->to);
    volume_extrude(volume, &stencil, stroke_heights(stroke));
}

const Tool tool_fill = {
    .name = "fill",
    .label = N_("Fill"),
    .hint = N_("Click to fill up to the walls; the right button erases joined blocks"),
    .uses = USES_LAYER | USES_HEIGHT,
    .defaults = {1, 1},
    .effects = {EFFECT_BUILD, EFFECT_ERASE},
    .shape = shape_fill,
};
