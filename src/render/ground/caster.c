#include "render/ground/caster.h"

enum { WORD_BITS = 64, STEPS_BETWEEN_CHECKS = 8 };

static const Voxel normals[SIDE_COUNT] = {
    [SIDE_X_LOW] = {-1, 0, 0}, [SIDE_X_HIGH] = {1, 0, 0},  [SIDE_Y_LOW] = {0, -1, 0},
    [SIDE_Y_HIGH] = {0, 1, 0}, [SIDE_BOTTOM] = {0, 0, -1}, [SIDE_TOP] = {0, 0, 1},
    [SIDE_OUTSIDE] = {0, 0, 1}};

Hit face_to_hit(FaceId face)
{
    return (Hit){face_voxel(face), normals[face_side(face)]};
}

FaceId face_from_hit(Hit hit)
{
    Side side = city_contains(hit.voxel.x, hit.voxel.y) ? SIDE_X_LOW : SIDE_OUTSIDE;
    while (side < SIDE_OUTSIDE && !voxel_equal(normals[side], hit.normal))
        side++;
    return face_id(hit.voxel.x, hit.voxel.y, hit.voxel.z, side);
}

Camera camera_new(const GroundScene *scene, int width, int height)
{
    const Eye *eye = &scene->eye;
    /* A right angle across a picture of 16 by 10, and as much of the world in any other shape. */
    float focal = sqrt(0.4 * width * height);
    return (Camera){.city = scene->city,
                    .width = width,
                    .height = height,
                    .x = eye->at.x,
                    .y = eye->at.y,
                    .z = eye->at.z,
                    .forward_x = sin(radians(eye->heading)),
                    .forward_y = cos(radians(eye->heading)),
                    .focal = focal,
                    .horizon = height / 2.0 + focal * tan(radians(eye->pitch))};
}

static double not_zero(double value)
{
    return fabs(value) < 1e-9 ? 1e-9 : value;
}

Ray camera_ray(const Camera *camera, int column)
{
    double right = (column + 0.5 - camera->width / 2.0) / camera->focal;
    return (Ray){not_zero(camera->forward_x - right * camera->forward_y),
                 not_zero(camera->forward_y + right * camera->forward_x)};
}

/* A column being cast from front to back. */
typedef struct {
    const Camera *camera;
    uint64_t *open; /* a bit for each row that nothing covers yet */
    Span *next;
    float drop[CITY_HEIGHT + 2]; /* rows below the horizon of each height, at depth 1 */
    uint8_t below, above;        /* the heights whose tops, and whose bottoms, face the eye */
} Cast;

/* The first row below each height, at one depth. */
typedef struct {
    int at[CITY_HEIGHT + 2];
} Rows;

static inline Rows rows_at(const Cast *cast, double depth)
{
    Rows rows;
    float scale = 1 / MAX((float)depth, 1e-6f), start = cast->camera->horizon + 0.5f;
    float last = cast->camera->height;
    for (size_t z = 0; z < G_N_ELEMENTS(rows.at); z++) {
        float row = start + cast->drop[z] * scale;
        row = row > 0 ? row : 0;
        rows.at[z] = row < last ? row : last;
    }
    return rows;
}

/* The bits of the word that holds `top`, from there to `bottom` or the word's end. */
static inline uint64_t row_bits(unsigned top, unsigned bottom)
{
    return (~(uint64_t)0 >> (WORD_BITS - MIN(bottom - top, WORD_BITS))) << top % WORD_BITS;
}

static inline bool any_open(const Cast *cast, unsigned top, unsigned bottom)
{
    for (; top < bottom; top = (top | (WORD_BITS - 1)) + 1)
        if (cast->open[top / WORD_BITS] & row_bits(top, bottom))
            return true;
    return false;
}

static inline void cover(Cast *cast, unsigned top, unsigned bottom, FaceId face, float depth)
{
    for (; top < bottom; top = (top | (WORD_BITS - 1)) + 1) {
        uint64_t *word = &cast->open[top / WORD_BITS], seen = *word & row_bits(top, bottom);
        int first_row = top & -WORD_BITS;
        *word ^= seen;
        while (seen) {
            uint64_t past_run = seen + (seen & -seen);
            int end = past_run ? __builtin_ctzll(past_run) : WORD_BITS;
            *cast->next++ = (Span){first_row + __builtin_ctzll(seen), first_row + end, face, depth};
            seen &= past_run;
        }
    }
}

/* `cell` is the face at height 0 that the rays come in by, and `walls` the heights that have one.
 * Faces go in the order in which they can hide each other. */
static inline void cover_cell(Cast *cast, FaceId cell, unsigned column, unsigned walls,
                              double entry, double exit)
{
    Rows near = rows_at(cast, entry), far = rows_at(cast, exit);
    int highest = column_height(column), lowest = __builtin_ctz(column);
    if (!any_open(cast, MIN(near.at[highest], far.at[highest]),
                  MAX(near.at[lowest], far.at[lowest])))
        return;
    for (; walls; walls &= walls - 1) {
        int z = __builtin_ctz(walls);
        cover(cast, near.at[z + 1], near.at[z], cell + (z << FACE_Z_SHIFT), entry);
    }
    cell &= ~FACE_SIDE_BITS;
    for (unsigned tops = column & ~(column >> 1) & cast->below; tops;) {
        int z = column_height(tops) - 1;
        cover(cast, far.at[z + 1], near.at[z + 1], cell + (z << FACE_Z_SHIFT) + SIDE_TOP, 0);
        tops ^= 1 << z;
    }
    for (unsigned bottoms = column & ~(column << 1) & cast->above; bottoms;
         bottoms &= bottoms - 1) {
        int z = __builtin_ctz(bottoms);
        cover(cast, near.at[z], far.at[z], cell + (z << FACE_Z_SHIFT) + SIDE_BOTTOM, 0);
    }
}

/* Whether any block at `depth` or beyond could still show. */
static bool can_see_on(const Cast *cast, double depth, int horizon_row)
{
    Rows rows = rows_at(cast, depth);
    return any_open(cast, MIN(rows.at[CITY_HEIGHT], horizon_row), rows.at[0]);
}

/* A ray's way along x or y. */
typedef struct {
    int cell, step;
    double next, stride;   /* the depth of the next boundary, and between boundaries */
    double enters, leaves; /* the city's span */
} Axis;

static Axis axis_new(double from, double direction)
{
    double low = -from / direction, high = (CITY_SIDE - from) / direction;
    return (Axis){.step = direction > 0 ? 1 : -1,
                  .stride = 1 / fabs(direction),
                  .enters = MIN(low, high),
                  .leaves = MAX(low, high)};
}

static void axis_start(Axis *axis, double from, double direction, double depth)
{
    int cell = floor(from + direction * depth);
    axis->cell = CLAMP(cell, 0, CITY_SIDE - 1);
    axis->next = (axis->cell + (axis->step > 0) - from) / direction;
}

static void walk(Cast *cast, Ray ray, int horizon_row)
{
    const Camera *camera = cast->camera;
    Axis x = axis_new(camera->x, ray.x), y = axis_new(camera->y, ray.y);
    double entry = MAX(MAX(x.enters, y.enters), 0);
    if (entry >= MIN(x.leaves, y.leaves))
        return;
    axis_start(&x, camera->x, ray.x, entry);
    axis_start(&y, camera->y, ray.y, entry);
    Side x_side = x.step > 0 ? SIDE_X_LOW : SIDE_X_HIGH,
         y_side = y.step > 0 ? SIDE_Y_LOW : SIDE_Y_HIGH;
    Side side = x.enters > y.enters ? x_side : y_side;
    unsigned column = camera->city->columns[y.cell][x.cell], previous = 0;
    if (entry == 0)
        previous = column &= ~column_span(camera->z, camera->z);

    for (unsigned steps = 1;; steps++) {
        bool along_x = x.next < y.next;
        double exit = along_x ? x.next : y.next;
        if (column)
            cover_cell(cast, face_id(x.cell, y.cell, 0, side), column, column & ~previous, entry,
                       exit);
        if (along_x) {
            x.cell += x.step;
            x.next += x.stride;
        } else {
            y.cell += y.step;
            y.next += y.stride;
        }
        if (!city_contains(x.cell, y.cell) ||
            (steps % STEPS_BETWEEN_CHECKS == 0 && !can_see_on(cast, exit, horizon_row)))
            return;
        side = along_x ? x_side : y_side;
        entry = exit;
        previous = column;
        column = camera->city->columns[y.cell][x.cell];
    }
}

int caster_cast(const Camera *camera, Ray ray, Span *spans)
{
    size_t words = camera->height / WORD_BITS + 1;
    Cast cast = {camera, g_newa(uint64_t, words), spans};
    memset(cast.open, 0xFF, words * sizeof *cast.open);
    for (int z = 0; z <= CITY_HEIGHT; z++) {
        cast.drop[z] = (camera->z - z) * camera->focal;
        cast.below |= (z + 1 < camera->z) << z;
        cast.above |= (z > camera->z) << z;
    }
    int horizon_row = CLAMP(camera->horizon + 0.5f, 0, camera->height);
    walk(&cast, ray, horizon_row);
    cover(&cast, 0, horizon_row, FACE_SKY, 0);
    cover(&cast, horizon_row, camera->height, SIDE_OUTSIDE, 0);
    return cast.next - spans;
}
