#include "render/ground/painter.h"

#include "render/palette.h"
#include <string.h>

#define HAZE_COLOUR ((Colour)0xFFDCE6EE)
#define ZENITH_COLOUR ((Colour)0xFF4F8FD8)
#define FLOOR_COLOUR ((Colour)0xFFCFC8B6)
#define OUTSIDE_COLOUR ((Colour)0xFFA9B58E)

/* The lines of GroundPainter.by_row. */
enum {
    LEVEL_SKY,
    LEVEL_OUTSIDE,
    LEVEL_FLOOR, /* then the tops of each height */
    LEVEL_BOTTOMS = LEVEL_FLOOR + 1 + CITY_HEIGHT,
    LEVEL_COUNT = LEVEL_BOTTOMS + CITY_HEIGHT
};

/* Out of MIX_FULL. An edge is where the surface folds or ends; a seam is between two flush faces.
 */
static const struct {
    Colour line;
    unsigned edge, seam, aim;
    float half_hazed; /* the depth */
} styles[] = {
    [GROUND_SOLID] = {SHADOW_COLOUR, 130, 44, 110, 70},
    [GROUND_WIREFRAME] = {WIRE_COLOUR, MIX_FULL, 36, 70, 28},
};

enum { HORIZON_STRENGTH = 190 };
static const float endless = 1e6f;

static inline float clearness(GroundLook look, float depth)
{
    float ratio = depth * (1 / styles[look].half_hazed);
    return 1 / (1 + ratio * (0.3f + 0.7f * ratio));
}

Colour ground_hazed(GroundLook look, Colour colour, float depth)
{
    return ground_mix(look == GROUND_SOLID ? HAZE_COLOUR : COLOUR_INK, colour,
                      MIX_FULL * clearness(look, depth));
}

Colour painter_face_colour(const GroundPainter *painter, FaceId face, float depth, float fall)
{
    if (painter->look == GROUND_WIREFRAME)
        return COLOUR_INK;
    if (face == FACE_SKY)
        return ground_mix(HAZE_COLOUR, ZENITH_COLOUR,
                          MIX_FULL * fabsf(fall) / (fabsf(fall) + 0.35f));
    return ground_hazed(GROUND_SOLID, painter->lit[face_side(face)][face_voxel(face).z + 1], depth);
}

/* Each height has the colour that it has on the map. */
static void light_faces(GroundPainter *painter)
{
    static const unsigned shadows[SIDE_COUNT] = {[SIDE_X_LOW] = 66,
                                                 [SIDE_X_HIGH] = 90,
                                                 [SIDE_Y_LOW] = 48,
                                                 [SIDE_Y_HIGH] = 26,
                                                 [SIDE_BOTTOM] = 135};
    const Palette *palette = palette_for(LOOK_COLOUR, BACKDROP_LIGHT);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        painter->lit[side][0] = side == SIDE_OUTSIDE ? OUTSIDE_COLOUR : FLOOR_COLOUR;
        for (int z = 0; z < CITY_HEIGHT; z++)
            painter->lit[side][z + 1] =
                ground_mix(palette->colours[SHADE_TONE(z, 0)], SHADOW_COLOUR, shadows[side]);
    }
}

/* Where the face's line of GroundPainter.by_row starts. */
static inline int level_start(const GroundPainter *painter, FaceId face)
{
    static const int first_levels[SIDE_COUNT] = {[SIDE_OUTSIDE] = LEVEL_OUTSIDE,
                                                 [SIDE_TOP] = LEVEL_FLOOR,
                                                 [SIDE_BOTTOM] = LEVEL_BOTTOMS - 1};
    int level = first_levels[face_side(face)] + face_voxel(face).z + 1;
    return level * painter->camera.height;
}

/* From the eye to the plane that a face lies in, signed along that plane's axis. */
static inline float plane_offset(const Camera *camera, FaceId face)
{
    Side side = face_side(face);
    Voxel voxel = face_voxel(face);
    if (side >= SIDE_BOTTOM)
        return voxel.z + (side != SIDE_BOTTOM) - camera->z;
    if (side >= SIDE_Y_LOW)
        return voxel.y + (side == SIDE_Y_HIGH) - camera->y;
    return voxel.x + (side == SIDE_X_HIGH) - camera->x;
}

static inline float face_depth(const GroundPainter *painter, Ray ray, FaceId face, int row)
{
    Side side = face_side(face);
    float offset = plane_offset(&painter->camera, face);
    if (side >= SIDE_BOTTOM)
        return fabsf(offset * painter->run[row]);
    return side == SIDE_SKY ? endless : offset / (float)(side >= SIDE_Y_LOW ? ray.y : ray.x);
}

float painter_depth(const GroundPainter *painter, const Column *column, int row)
{
    return face_depth(painter, column->ray, column->faces[row], row);
}

/* Seams fade out before they crowd together. */
static inline float seam_strength(const GroundPainter *painter, FaceId face, float depth)
{
    float across = fabsf(plane_offset(&painter->camera, face));
    float pixels_apart = painter->camera.focal * MIN(across, depth) / (depth * depth + 1e-6f);
    return styles[painter->look].seam * CLAMP((pixels_apart - 2) * 0.1f, 0, 1) *
           clearness(painter->look, depth);
}

static void shade_level(GroundPainter *painter, FaceId face)
{
    int start = level_start(painter, face);
    for (int row = 0; row < painter->camera.height; row++) {
        float depth = face_depth(painter, (Ray){1, 1}, face, row);
        painter->by_row[start + row] =
            painter_face_colour(painter, face, depth, camera_fall(&painter->camera, row));
        painter->seams_by_row[start + row] = seam_strength(painter, face, depth);
    }
}

void painter_init(GroundPainter *painter, const GroundScene *scene, int width, int height)
{
    *painter = (GroundPainter){.camera = camera_new(scene, width, height),
                               .look = scene->look,
                               .aim = scene->aim ? face_from_hit(*scene->aim) : FACE_SKY,
                               .run = g_new(float, height),
                               .floor_depths = g_new0(float, height + 4),
                               .by_row = g_new(Colour, LEVEL_COUNT * height),
                               .seams_by_row = g_new(uint8_t, LEVEL_COUNT * height)};
    for (int row = 0; row < height; row++) {
        painter->run[row] = camera_run(&painter->camera, row);
        painter->floor_depths[row] = camera_floor_depth(&painter->camera, row);
    }
    light_faces(painter);
    shade_level(painter, FACE_SKY);
    shade_level(painter, SIDE_OUTSIDE);
    for (int z = -1; z < CITY_HEIGHT; z++)
        shade_level(painter, face_id(0, 0, z, SIDE_TOP));
    for (int z = 0; z < CITY_HEIGHT; z++)
        shade_level(painter, face_id(0, 0, z, SIDE_BOTTOM));
}

void painter_clear(GroundPainter *painter)
{
    g_free(painter->run);
    g_free(painter->floor_depths);
    g_free(painter->by_row);
    g_free(painter->seams_by_row);
}

static inline void fill(uint32_t *words, int top, int bottom, uint32_t value)
{
    for (; top + 4 <= bottom; top += 4)
        *(Four *)(words + top) = (Four){value, value, value, value};
    for (; top < bottom; top++)
        words[top] = value;
}

static void fill_floor(const GroundPainter *painter, Column *column, Span span)
{
    const Camera camera = painter->camera;
    const Column to = *column;
    const Colour *outside = painter->by_row + level_start(painter, SIDE_OUTSIDE);
    const Colour *inside = painter->by_row + level_start(painter, SIDE_TOP);
    const float *depths = painter->floor_depths;
    int row = span.top;
    for (; row + 4 <= span.bottom; row += 4) {
        Four faces = camera_floor_faces(&camera, to.ray, *(const FourFloats *)(depths + row));
        Four within = (faces & FACE_SIDE_BITS) == SIDE_TOP;
        *(Four *)(to.faces + row) = faces;
        *(Four *)(to.colours + row) =
            (*(const Four *)(inside + row) & within) | (*(const Four *)(outside + row) & ~within);
    }
    Four faces = camera_floor_faces(&camera, to.ray, *(const FourFloats *)(depths + row));
    for (int i = 0; row < span.bottom; row++, i++) {
        to.faces[row] = faces[i];
        to.colours[row] = (face_side(faces[i]) == SIDE_TOP ? inside : outside)[row];
    }
}

static void light_aim(const GroundPainter *painter, Column *column)
{
    const Camera *camera = &painter->camera;
    Voxel aim = face_voxel(painter->aim);
    double aside =
        (aim.x + 0.5 - camera->x) * column->ray.y - (aim.y + 0.5 - camera->y) * column->ray.x;
    if (fabs(aside) > fabs(column->ray.x) + fabs(column->ray.y))
        return;
    Colour light = painter->look == GROUND_SOLID ? MARKED_COLOUR : WIRE_COLOUR;
    for (int row = 0; row < camera->height; row++)
        if (column->faces[row] == painter->aim)
            column->colours[row] =
                ground_mix(column->colours[row], light, styles[painter->look].aim);
}

void painter_fill(const GroundPainter *painter, int x, Column *column)
{
    column->ray = camera_ray(&painter->camera, x);
    int count = caster_cast(&painter->camera, column->ray, column->spans);
    for (int i = 0; i < count; i++) {
        Span span = column->spans[i];
        Side side = face_side(span.face);
        if (side == SIDE_OUTSIDE) {
            fill_floor(painter, column, span);
            continue;
        }
        fill(column->faces, span.top, span.bottom, span.face);
        if (side == SIDE_SKY || side >= SIDE_BOTTOM)
            memcpy(column->colours + span.top,
                   painter->by_row + level_start(painter, span.face) + span.top,
                   (span.bottom - span.top) * sizeof(Colour));
        else
            fill(column->colours, span.top, span.bottom,
                 painter_face_colour(painter, span.face, span.depth, 0));
    }
    column->faces[-1] = column->faces[0];
    if (painter->aim != FACE_SKY)
        light_aim(painter, column);
}

static inline bool are_flush(FaceId a, FaceId b)
{
    static const FaceId plane_bits[SIDE_COUNT] = {
        [SIDE_X_LOW] = FACE_X_BITS,  [SIDE_X_HIGH] = FACE_X_BITS, [SIDE_Y_LOW] = FACE_Y_BITS,
        [SIDE_Y_HIGH] = FACE_Y_BITS, [SIDE_BOTTOM] = FACE_Z_BITS, [SIDE_TOP] = FACE_Z_BITS};
    return !((a ^ b) & (plane_bits[face_side(a)] | FACE_SIDE_BITS));
}

static inline unsigned line_strength(const GroundPainter *painter, const Column *column,
                                     const Column *left, int row)
{
    FaceId face = column->faces[row], above = column->faces[row - 1], beside = left->faces[row];
    bool edge_above = !are_flush(face, above), edge_beside = !are_flush(face, beside);
    if (!edge_above && !edge_beside && face_side(face) >= SIDE_BOTTOM)
        return painter->seams_by_row[level_start(painter, face) + row];
    float depth = painter_depth(painter, column, row);
    if (!edge_above && !edge_beside)
        return seam_strength(painter, face, depth);
    if (above == FACE_SKY && face_side(face) == SIDE_OUTSIDE)
        return painter->look == GROUND_WIREFRAME ? HORIZON_STRENGTH : 0;
    /* An edge belongs to the nearer surface. */
    if (edge_above)
        depth = MIN(depth, painter_depth(painter, column, row - 1));
    if (edge_beside)
        depth = MIN(depth, painter_depth(painter, left, row));
    return styles[painter->look].edge * clearness(painter->look, depth);
}

/* Lists the rows whose face differs from a neighbour's, without a branch to mispredict for each. */
static int find_changes(const FaceId *faces, const FaceId *beside, int height, int *rows)
{
    typedef uint64_t Two __attribute__((vector_size(16)));
    int count = 0;
    for (int top = 0; top < height; top += 4) {
        Four here = *(const Four *)(faces + top);
        Four changed = ((here ^ *(const Four *)(faces + top - 1)) |
                        (here ^ *(const Four *)(beside + top))) != 0;
        if (!(((Two)changed)[0] | ((Two)changed)[1]))
            continue;
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++) {
            rows[count] = top + i;
            count -= changed[i];
        }
    }
    while (count && rows[count - 1] >= height)
        count--;
    return count;
}

void painter_outline(const GroundPainter *painter, Column *column, const Column *left)
{
    const Colour line = styles[painter->look].line;
    int *rows = g_newa(int, painter->camera.height + 4);
    int count = find_changes(column->faces, left->faces, painter->camera.height, rows);
    for (int i = 0; i < count; i++) {
        Colour *pixel = &column->colours[rows[i]];
        *pixel = ground_mix(*pixel, line, line_strength(painter, column, left, rows[i]));
    }
}
