#include "game/city_edit/tools/tools.h"

/* Nobody in the game walks diagonally. */
static GridPoint along_an_axis(GridPoint from, GridPoint to)
{
    return ABS(to.x - from.x) >= ABS(to.y - from.y) ? (GridPoint){to.x, from.y}
                                                    : (GridPoint){from.x, to.y};
}

/* Never more than a block to a step, so that they can be climbed; a long flight has deep steps. */
static void shape_stairs(const Stroke *stroke, const City *city, City *volume)
{
    const ToolOptions options = stroke->settings.options;
    const GridPoint end = along_an_axis(stroke->from, stroke->to);
    const bool along_x = end.y == stroke->from.y;
    const int length = grid_line_steps(stroke->from, end) + 1;
    const int rise = MIN(MIN(options.height, length), CITY_HEIGHT - stroke->z);
    for (int step = 0; step < length && rise > 0; step++) {
        const GridPoint at = grid_line_point(stroke->from, end, step);
        const int top = stroke->z + step * rise / length;
        for (int side = -(options.size - 1) / 2; side <= options.size / 2; side++)
            for (int z = options.filled ? stroke->z : top; z <= top; z++)
                city_set_block(volume, at.x + (along_x ? 0 : side), at.y + (along_x ? side : 0), z,
                               true);
    }
}

const Tool tool_stairs = {
    .name = "stairs",
    .label = N_("Stairs"),
    .hint = N_("Drag from the lowest step to the highest"),
    .uses = USES_LAYER | USES_SIZE | USES_HEIGHT | USES_FILLED,
    .size_label = N_("Width"),
    .defaults = {1, CITY_HEIGHT, true},
    .effects = {EFFECT_BUILD, EFFECT_ERASE},
    .snap = along_an_axis,
    .shape = shape_stairs,
};
