#include "game/city_edit/tools/tools.h"

void brush_sweep(Stencil *stencil, GridPoint from, GridPoint to, int size)
{
    for (int step = grid_line_steps(from, to); step >= 0; step--) {
        const GridPoint at = grid_line_point(from, to, step);
        stencil_rectangle(stencil, (GridPoint){at.x - (size - 1) / 2, at.y - (size - 1) / 2},
                          (GridPoint){at.x + size / 2, at.y + size / 2}, true);
    }
}

uint8_t stroke_heights(const Stroke *stroke)
{
    const int more = stroke->settings.options.height - 1;
    if (stroke->settings.effect == EFFECT_ERASE && stroke->on_top)
        return column_span(stroke->z - more, stroke->z);
    return column_span(stroke->z, stroke->z + more);
}

static void fit_span(int from, int to, int least, int *origin, int *direction, int *size)
{
    *direction = to < from ? -1 : 1;
    from = CLAMP(from, 0, CITY_SIDE - 1);
    *size = MAX(ABS(CLAMP(to, 0, CITY_SIDE - 1) - from) + 1, least);
    *origin = *direction > 0 ? MIN(from, CITY_SIDE - *size) : MAX(from, *size - 1);
}

bool stroke_touches_city(const Stroke *stroke)
{
    const Box dragged = box_between((Voxel){stroke->from.x, stroke->from.y, 0},
                                    (Voxel){stroke->to.x, stroke->to.y, 0});
    return !box_is_empty(box_intersect(dragged, BOX_CITY));
}

Plot stroke_plot(const Stroke *stroke, int least)
{
    Plot plot = {0};
    if (!stroke_touches_city(stroke))
        return plot;
    fit_span(stroke->from.x, stroke->to.x, least, &plot.origin.x, &plot.direction.x, &plot.size.x);
    fit_span(stroke->from.y, stroke->to.y, least, &plot.origin.y, &plot.direction.y, &plot.size.y);
    return plot;
}

void plot_set_column(const Plot *plot, City *volume, int x, int y, uint8_t column)
{
    const GridPoint at = {plot->origin.x + x * plot->direction.x,
                          plot->origin.y + y * plot->direction.y};
    volume->columns[at.y][at.x] = column;
}

void volume_extrude(City *volume, const Stencil *stencil, uint8_t heights)
{
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++)
            volume->columns[y][x] |= stencil->cells[y][x] * heights;
}

void shape_trail(const Stroke *stroke, const City *city, City *volume)
{
    volume_extrude(volume, &stroke->trail, stroke_heights(stroke));
}
