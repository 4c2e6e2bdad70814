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
        return stroke_touches_city(stroke) && stroke->tool->uses & USES_STAMP
                   ? _("The stamp has no blocks that fit there")
                   : _("Nothing can be built outside the city");
    if (effect == EFFECT_RAISE)
        return _("Those columns can go no higher");
    return effect == EFFECT_PATTERN ? _("Those columns have this pattern already")
                                    : _("There are blocks there already");
}
