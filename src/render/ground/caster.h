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

/* For working on four rows at once, wherever in an array they are. */
typedef int32_t Four __attribute__((vector_size(16), aligned(4), may_alias));
typedef float FourFloats __attribute__((vector_size(16), aligned(4), may_alias));

/* Farther off, all ground is taken for one cell's, which keeps it within a FaceId's reach. */
#define FLOOR_FARTHEST (FACE_REACH / 8.0f)

/* The ground that a ray meets at four depths. */
static inline Four camera_floor_faces(const Camera *camera, Ray ray, FourFloats depths)
{
    /* Moved so as to be above zero, where converting rounds down. */
    Four x = __builtin_convertvector((float)camera->x + (float)ray.x * depths + FACE_REACH, Four);
    Four y = __builtin_convertvector((float)camera->y + (float)ray.y * depths + FACE_REACH, Four);
    Four inside = (((x - FACE_REACH) | (y - FACE_REACH)) & -CITY_SIDE) == 0;
    return y << FACE_Y_SHIFT | x << FACE_X_SHIFT |
           (SIDE_OUTSIDE ^ (inside & (SIDE_OUTSIDE ^ SIDE_TOP)));
}

/* How far a ray through `row` goes while it rises or falls by one. */
static inline float camera_run(const Camera *camera, int row)
{
    return 1 / MAX(fabsf(camera_fall(camera, row)), 1e-6f);
}

static inline float camera_floor_depth(const Camera *camera, int row)
{
    return MIN(camera->z * camera_run(camera, row), FLOOR_FARTHEST);
}

/* Rows from `top` up to but not including `bottom`. A span of ground has the side SIDE_OUTSIDE
 * and no cell, which camera_floor_faces finds row by row. */
typedef struct {
    int top, bottom;
    FaceId face;
    float depth; /* of an upright face */
} Span;

/* Writes spans that cover the column exactly once, in no order, and returns how many. There must be
 * room for one to a row. */
int caster_cast(const Camera *camera, Ray ray, Span *spans);
