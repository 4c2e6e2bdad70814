#include "render/ground/flips.h"

#include "render/level_scene.h"

enum { FULL_STRENGTH = 200, EMPTY_STRENGTH = 70, STRIPES_PER_CELL = 3 };

/* So that a full block's own face does not hide its stripes. */
static const float slack = 0.02f;

typedef struct {
    float near, far;
} Depths;

/* Narrows `depths` to where a ray from `from` is between `low` and one more. */
static Depths within(Depths depths, double from, double slope, int low)
{
    const double run = 1 / (fabs(slope) < 1e-6 ? 1e-6 : slope);
    const float a = (low - from) * run, b = (low + 1 - from) * run;
    return (Depths){MAX(depths.near, MIN(a, b)), MIN(depths.far, MAX(a, b))};
}

static int row_of(const Camera *camera, int height, float depth)
{
    const float row = camera->horizon + (camera->z - height) * camera->focal / MAX(depth, 1e-3f);
    return CLAMP(row, 0, camera->height - 1);
}

static void draw_flip(CrowdFlip flip, const GroundPainter *painter, Column *column)
{
    const Camera *camera = &painter->camera;
    const Ray ray = column->ray;
    const Voxel at = flip.at;
    const Depths over =
        within(within((Depths){0, INFINITY}, camera->x, ray.x, at.x), camera->y, ray.y, at.y);
    if (over.near >= over.far)
        return;
    const Colour colour = ground_hazed(
        painter->look, painter->look == GROUND_SOLID ? link_colour(flip.number) : WIRE_COLOUR,
        over.near);
    const unsigned strength =
        city_has_block(camera->city, at.x, at.y, at.z) ? FULL_STRENGTH : EMPTY_STRENGTH;
    const int top = MIN(row_of(camera, at.z + 1, over.near), row_of(camera, at.z + 1, over.far)),
              bottom = MAX(row_of(camera, at.z, over.near), row_of(camera, at.z, over.far));
    for (int row = top; row <= bottom; row++) {
        const float rise = -camera_fall(camera, row);
        const Depths in = within(over, camera->z, rise, at.z);
        if (in.near >= in.far || in.near == 0)
            continue;
        const double along = camera->x + camera->y + camera->z + (ray.x + ray.y + rise) * in.near;
        if ((int)(along * 2 * STRIPES_PER_CELL) % 2 &&
            in.near - slack < painter_depth(painter, column, row))
            column->colours[row] = ground_mix(column->colours[row], colour, strength);
    }
}

void flips_draw(const Crowd *crowd, const GroundPainter *painter, Column *column)
{
    for (int i = 0; crowd && i < crowd->flip_count; i++)
        draw_flip(crowd->flips[i], painter, column);
}
