#include "game/city_edit/tools/tools.h"

const Tool *const tools[TOOL_COUNT] = {
    &tool_pencil,  &tool_eraser, &tool_line,   &tool_rectangle, &tool_box,
    &tool_ellipse, &tool_fill,   &tool_raise,  &tool_lower,     &tool_stairs,
    &tool_spiral,  &tool_maze,   &tool_column, &tool_stamp,
};

int tool_least_size(const Tool *tool)
{
    return tool->uses & USES_STAMP ? 0 : 1;
}

int tool_index(const char *name)
{
    for (int i = 0; i < TOOL_COUNT; i++)
        if (g_str_equal(tools[i]->name, name))
            return i;
    return -1;
}

void brush_sweep(Stencil *stencil, GridPoint from, GridPoint to, int size)
{
    for (int step = grid_line_steps(from, to); step >= 0; step--) {
        const GridPoint at = grid_line_point(from, to, step);
        stencil_rectangle(stencil, (GridPoint){at.x - (size - 1) / 2, at.y - (size - 1) / 2},
                          (GridPoint){at.x + size / 2, at.y + size / 2}, true);
    }
}

void stroke_begin(Stroke *stroke, const Tool *tool, const StrokeSettings *settings, Voxel from,
                  bool on_top)
{
    const GridPoint cell = {from.x, from.y};
    *stroke = (Stroke){tool, *settings, cell, cell, from.z, on_top, STENCIL_CITY};
    stroke_extend(stroke, cell);
}

void stroke_extend(Stroke *stroke, GridPoint to)
{
    brush_sweep(&stroke->trail, stroke->to, to, stroke->settings.options.size);
    stroke->to = to;
}

uint8_t stroke_heights(const Stroke *stroke)
{
    const int more = stroke->settings.options.height - 1;
    if (stroke->settings.effect == EFFECT_ERASE && stroke->on_top)
        return column_span(stroke->z - more, stroke->z);
    return column_span(stroke->z, stroke->z + more);
}

int stroke_thickness(const Stroke *stroke)
{
    return stroke->settings.options.filled ? STENCIL_SOLID : stroke->settings.options.size;
}

static void fit_span(int from, int to, int least, int *origin, int *direction, int *size)
{
    *direction = to < from ? -1 : 1;
    from = CLAMP(from, 0, CITY_SIDE - 1);
    *size = MAX(ABS(CLAMP(to, 0, CITY_SIDE - 1) - from) + 1, least);
    *origin = *direction > 0 ? MIN(from, CITY_SIDE - *size) : MAX(from, *size - 1);
}

static bool touches_city(const Stroke *stroke)
{
    const Box dragged = box_between((Voxel){stroke->from.x, stroke->from.y, 0},
                                    (Voxel){stroke->to.x, stroke->to.y, 0});
    return !box_is_empty(box_intersect(dragged, BOX_CITY));
}

Plot stroke_plot(const Stroke *stroke, int least)
{
    Plot plot = {0};
    if (!touches_city(stroke))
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

static void add_mirror_image(City *volume, bool across_x, int sum)
{
    const City original = *volume;
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++)
            volume->columns[y][x] |=
                city_column(&original, across_x ? sum - x : x, across_x ? y : sum - y);
}

static uint8_t affect(const StrokeSettings *settings, uint8_t column, uint8_t volume)
{
    const int height = column_height(column & settings->may_remove);
    switch (settings->effect) {
    case EFFECT_BUILD: return column | volume;
    case EFFECT_ERASE: return column & ~volume;
    case EFFECT_RAISE: return column | column_span(height, height);
    case EFFECT_LOWER: return column & ~column_span(height - 1, height - 1);
    case EFFECT_PATTERN: return settings->pattern;
    default: return 0;
    }
}

void stroke_apply(const Stroke *stroke, City *city)
{
    const StrokeSettings *settings = &stroke->settings;
    City volume = {0};
    stroke->tool->shape(stroke, city, &volume);
    if (settings->mirror.x)
        add_mirror_image(&volume, true, settings->mirror.sum.x);
    if (settings->mirror.y)
        add_mirror_image(&volume, false, settings->mirror.sum.y);

    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++) {
            if (!volume.columns[y][x])
                continue;
            const uint8_t old = city->columns[y][x],
                          wanted = affect(settings, old, volume.columns[y][x]);
            city->columns[y][x] =
                (old & (wanted | ~settings->may_remove)) | (wanted & settings->may_add);
        }
}

static bool changes(const Stroke *stroke, const City *city)
{
    City result = *city;
    stroke_apply(stroke, &result);
    return memcmp(&result, city, sizeof result) != 0;
}

const char *stroke_hindrance(const Stroke *stroke, const City *city)
{
    static const City bare;
    const Effect effect = stroke->settings.effect;
    if ((effect != EFFECT_BUILD && effect != EFFECT_RAISE && effect != EFFECT_PATTERN) ||
        changes(stroke, city))
        return NULL;
    if (effect == EFFECT_BUILD && stroke->z >= CITY_HEIGHT)
        return _("Nothing can be built above layer 6");

    Stroke unhindered = *stroke;
    unhindered.settings.may_add = COLUMN_FULL;
    if (changes(&unhindered, city))
        return _("Nothing is built in a hidden layer; press I to show it");
    unhindered.settings.pattern = COLUMN_FULL;
    unhindered.on_top = false;
    if (!changes(&unhindered, &bare))
        return touches_city(stroke) && stroke->tool->uses & USES_STAMP
                   ? _("The stamp has no blocks that fit there")
                   : _("Nothing can be built outside the city");
    if (effect == EFFECT_RAISE)
        return _("Those columns can go no higher");
    return effect == EFFECT_PATTERN ? _("Those columns have this pattern already")
                                    : _("There are blocks there already");
}
