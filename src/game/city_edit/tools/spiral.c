#include "game/city_edit/tools/tools.h"

/* How far a cell on the edge of a rectangle is from (0, 0), going round along x first. */
static int distance_round(GridPoint cell, GridPoint last)
{
    if (cell.y == 0 || cell.x == last.x)
        return cell.x + cell.y;
    return 2 * (last.x + last.y) - cell.x - cell.y;
}

/* One turn round a core, which is solid to the top when the stair is filled. The steps are counted
 * along the stair's inner edge, so each corner is a landing and no step is over a block high. */
static void shape_spiral(const Stroke *stroke, const City *city, City *volume)
{
    const ToolOptions options = stroke->settings.options;
    const Plot plot = stroke_plot(stroke, 2 * options.size + 1);
    const int margin = options.size - 1, rise = MIN(options.height, CITY_HEIGHT - stroke->z);
    const GridPoint last = {plot.size.x - 1 - 2 * margin, plot.size.y - 1 - 2 * margin};
    for (int y = 0; y < plot.size.y && rise > 0; y++)
        for (int x = 0; x < plot.size.x; x++) {
            const GridPoint inner = {CLAMP(x - margin, 0, last.x), CLAMP(y - margin, 0, last.y)};
            const bool in_core = inner.x % last.x != 0 && inner.y % last.y != 0;
            const int step =
                in_core ? rise - 1 : distance_round(inner, last) * rise / (2 * (last.x + last.y));
            const int top = stroke->z + step;
            if (options.filled || !in_core)
                plot_set_column(&plot, volume, x, y,
                                column_span(options.filled ? stroke->z : top, top));
        }
}

const Tool tool_spiral = {
    .name = "spiral",
    .label = N_("Spiral Stair"),
    .hint = N_("Click, or drag from the lowest step to the opposite corner"),
    .uses = USES_LAYER | USES_SIZE | USES_HEIGHT | USES_FILLED,
    .size_label = N_("Width"),
    .defaults = {1, CITY_HEIGHT, true},
    .effects = {EFFECT_BUILD, EFFECT_ERASE},
    .snap = grid_snap_square,
    .shape = shape_spiral,
};
