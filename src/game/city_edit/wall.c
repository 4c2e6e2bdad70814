#include "game/city_edit/wall.h"

enum { THICKEST_WALL = 2 /* whatever the tool's size */ };

bool stroke_makes_wall(const Tool *tool, const StrokeSettings *settings)
{
    return tool->makes_walls && settings->effect == EFFECT_BUILD && !settings->options.filled;
}

/* The last height, going up (1) or down (-1) from `block`, before a gap. */
static int end_of_stack(const City *city, Voxel block, int direction)
{
    while (city_has_block(city, block.x, block.y, block.z + direction))
        block.z += direction;
    return block.z;
}

static bool is_slab(const City *city, Voxel corner, int side)
{
    for (int y = corner.y; y < corner.y + side; y++)
        for (int x = corner.x; x < corner.x + side; x++)
            if (!city_has_block(city, x, y, corner.z))
                return false;
    return true;
}

bool wall_is_at(const City *city, Voxel block, int thickness)
{
    const int side = MAX(thickness, THICKEST_WALL) + 1;
    for (int y = block.y - side + 1; y <= block.y; y++)
        for (int x = block.x - side + 1; x <= block.x; x++)
            if (is_slab(city, (Voxel){x, y, block.z}, side))
                return false;
    return city_has_block(city, block.x, block.y, block.z);
}

/* The cells that the stroke's walls stand in have bit 0. */
static void plan_of(const Stroke *stroke, const City *city, City *plan)
{
    Stroke grounded = *stroke;
    grounded.z = 0;
    grounded.settings.options.height = CITY_HEIGHT;
    *plan = (City){0};
    stroke->tool->shape(&grounded, city, plan);
}

int wall_footing(const Stroke *stroke, const City *city, Voxel block)
{
    const int foot = end_of_stack(city, block, -1), top = end_of_stack(city, block, 1) + 1;
    Stroke start;
    City plan, start_plan;
    stroke_begin(&start, stroke->tool, &stroke->settings, block, true);
    plan_of(stroke, city, &plan);
    plan_of(&start, city, &start_plan);

    /* How many of the cells that the drag has added have their floor at each height. */
    int cells[CITY_HEIGHT + 1] = {0}, total = 0;
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++)
            if (plan.columns[y][x] & ~start_plan.columns[y][x] & 1) {
                cells[MAX(column_height(city->columns[y][x] & column_span(0, top - 1)), foot)]++;
                total++;
            }
    /* A pencil's click always stacks. */
    if (total == 0 ? !stroke->tool->snap : 4 * cells[top] > 3 * total)
        return top;
    int commonest = foot;
    for (int z = foot; z < top; z++)
        commonest = cells[z] > cells[commonest] ? z : commonest;
    return commonest;
}
