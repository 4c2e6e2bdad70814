/* Finds the faces that one column of pixels shows. Private to this folder and its tests. */
#pragma once

#include "render/ground/ground.h"
#include <math.h>

/* Which way a face looks. The city's floor is the tops of the layer at height -1. */
typedef enum {
    SIDE_SKY,
    SIDE_X_LOW,
    SIDE_X_HIGH,
    SIDE_Y_LOW,
    SIDE_Y_HIGH,
    SIDE_BOTTOM,
    SIDE_TOP,
    SIDE_OUTSIDE, /* the ground round the city */
    SIDE_COUNT
} Side;

/* One face of one voxel, packed so that two are compared at once. */
typedef uint32_t FaceId;

enum {
    FACE_SIDE_BITS = 7,
    FACE_Z_SHIFT = 3,
    FACE_Z_BITS = 7 << FACE_Z_SHIFT,
    FACE_REACH = 2048, /* of x and y, either way */
    FACE_X_SHIFT = 6,
    FACE_X_BITS = (2 * FACE_REACH - 1) << FACE_X_SHIFT,
    FACE_Y_SHIFT = 18,
    FACE_Y_BITS = (2 * FACE_REACH - 1) << FACE_Y_SHIFT,
    FACE_SKY = SIDE_SKY
};

static inline FaceId face_id(int x, int y, int z, Side side)
{
    return (y + FACE_REACH) << FACE_Y_SHIFT | (x + FACE_REACH) << FACE_X_SHIFT |
           (z + 1) << FACE_Z_SHIFT | side;
}

static inline Side face_side(FaceId face)
{
    return face & FACE_SIDE_BITS;
}

static inline Voxel face_voxel(FaceId face)
{
    return (Voxel){(int)((face & FACE_X_BITS) >> FACE_X_SHIFT) - FACE_REACH,
                   (int)((face & FACE_Y_BITS) >> FACE_Y_SHIFT) - FACE_REACH,
                   (int)((face & FACE_Z_BITS) >> FACE_Z_SHIFT) - 1};
}

Hit face_to_hit(FaceId face);
FaceId face_from_hit(Hit hit);

/* Depth is distance along the heading. */
typedef struct {
    const City *city;
    int width, height;
    double x, y, forward_x, forward_y;
    float z;
    float focal;   /* pixels that one cell covers at depth 1 */
    float horizon; /* in rows from the top edge */
} Camera;

Camera camera_new(const GroundScene *scene, int width, int height);

/* An offset from the eye on the map, as the eye sees it. */
static inline double camera_ahead(const Camera *camera, double x, double y)
{
    return x * camera->forward_x + y * camera->forward_y;
}

static inline double camera_right(const Camera *camera, double x, double y)
{
    return y * camera->forward_x - x * camera->forward_y;
}

/* How far a ray through `row` falls in one unit of depth. */
static inline float camera_fall(const Camera *camera, int row)
{
    return (row + 0.5f - camera->horizon) / camera->focal;
}

/* How far a column's rays go in x and y in one unit of depth. Neither is zero. */
typedef struct {
    double x, y;
} Ray;

Ray camera_ray(const Camera *camera, int column);

/* The ground that a ray meets at `depth`. */
static inline FaceId camera_floor_face(const Camera *camera, Ray ray, float depth)
{
    float reach = MIN(depth, FACE_REACH / 8.0f);
    int x = (int)(camera->x + FACE_REACH + ray.x * reach) - FACE_REACH;
    int y = (int)(camera->y + FACE_REACH + ray.y * reach) - FACE_REACH;
    return face_id(x, y, -1, city_contains(x, y) ? SIDE_TOP : SIDE_OUTSIDE);
}

/* Rows from `top` up to but not including `bottom`. A span of ground has the side SIDE_OUTSIDE
 * and no cell, which camera_floor_face finds row by row. */
typedef struct {
    int top, bottom;
    FaceId face;
    float depth; /* of an upright face */
} Span;

/* Writes spans that cover the column exactly once, in no order, and returns how many. There must be
 * room for one to a row. */
int caster_cast(const Camera *camera, Ray ray, Span *spans);
