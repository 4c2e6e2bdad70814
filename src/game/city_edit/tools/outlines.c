/* The tools that are dragged from corner to corner, and are filled or have walls of a thickness. */
#include "game/city_edit/tools/tools.h"

typedef void Outline(Stencil *stencil, GridPoint corner, GridPoint opposite, int thickness);

static void extrude(const Stroke *stroke, Outline *outline, int thickness, uint8_t heights,
                    City *volume)
{
    Stencil stencil = STENCIL_CITY;
    outline(&stencil, stroke->from, stroke->to, thickness);
    volume_extrude(volume, &stencil, heights);
}

static void add_walls(const Stroke *stroke, Outline *outline, City *volume)
{
    const ToolOptions options = stroke->settings.options;
    extrude(stroke, outline, options.filled ? STENCIL_SOLID : options.size, stroke_heights(stroke),
            volume);
}

static void shape_rectangle(const Stroke *stroke, const City *city, City *volume)
{
    add_walls(stroke, stencil_thick_rectangle, volume);
}

static void shape_ellipse(const Stroke *stroke, const City *city, City *volume)
{
    add_walls(stroke, stencil_thick_ellipse, volume);
}

/* A hollow box is walls and a roof: what it stands on is its floor. */
static void shape_box(const Stroke *stroke, const City *city, City *volume)
{
    const int roof = column_height(stroke_heights(stroke)) - 1;
    add_walls(stroke, stencil_thick_rectangle, volume);
    extrude(stroke, stencil_thick_rectangle, STENCIL_SOLID, column_span(roof, roof), volume);
}

#define OUTLINE_TOOL                                                                               \
    .uses = USES_LAYER | USES_SIZE | USES_HEIGHT | USES_FILLED, .size_label = N_("Thickness"),     \
    .makes_walls = true, .effects = {EFFECT_BUILD, EFFECT_ERASE}, .snap = grid_snap_square

const Tool tool_rectangle = {
    OUTLINE_TOOL,
    .name = "rectangle",
    .label = N_("Rectangle"),
    .hint = N_("Drag from corner to corner; Shift makes a square"),
    .defaults = {1, 1, false},
    .shape = shape_rectangle,
};

const Tool tool_ellipse = {
    OUTLINE_TOOL,
    .name = "ellipse",
    .label = N_("Ellipse"),
    .hint = N_("Drag from corner to corner; Shift makes a circle"),
    .defaults = {1, 1, false},
    .shape = shape_ellipse,
};

const Tool tool_box = {
    OUTLINE_TOOL,
    .name = "box",
    .label = N_("Box"),
    .hint = N_("Drag out a house with walls and a roof, or a filled block"),
    .defaults = {1, 3, false},
    .shape = shape_box,
};
