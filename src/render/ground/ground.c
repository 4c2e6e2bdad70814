#include "render/ground/ground.h"

#include "render/ground/figures.h"
#include "render/ground/flips.h"
#include "render/ground/radar.h"
#include "render/level_scene.h"
#include "system/cores.h"

/* Columns are painted into a strip, in which each is contiguous, and then turned into rows. */
enum { STRIP_WIDTH = 32, COLUMN_MARGIN = 4 };

typedef struct {
    GroundPainter painter;
    const Crowd *crowd;
    Billboards boards;
    Picture *picture;
    int next_strip; /* atomic */
} Painting;

/* Four columns of four pixels become four rows. */
static inline void turn_square(const Colour *from, size_t from_stride, Colour *to, size_t to_stride)
{
    Four a = *(const Four *)from, b = *(const Four *)(from + from_stride);
    Four c = *(const Four *)(from + 2 * from_stride), d = *(const Four *)(from + 3 * from_stride);
#pragma GCC unroll 4
    for (int y = 0; y < 4; y++)
        *(Four *)(to + y * to_stride) = (Four){a[y], b[y], c[y], d[y]};
}

static void copy_strip(Picture *picture, int left, int width, const Colour *strip, size_t stride)
{
    int y = 0;
    for (; width % 4 == 0 && y + 4 <= picture->height; y += 4)
        for (int x = 0; x < width; x += 4)
            turn_square(strip + x * stride + y, stride, picture_row(picture, y) + left + x,
                        picture->width);
    for (; y < picture->height; y++)
        for (int x = 0; x < width; x++)
            picture_row(picture, y)[left + x] = strip[x * stride + y];
}

static void paint_strips(gpointer data, gpointer unused)
{
    Painting *painting = data;
    const GroundPainter *painter = &painting->painter;
    Picture *picture = painting->picture;
    size_t stride = picture->height + 2 * COLUMN_MARGIN;
    g_autofree Colour *strip = g_new(Colour, STRIP_WIDTH * stride);
    g_autofree FaceId *faces = g_new0(FaceId, 2 * stride);
    g_autofree Span *spans = g_new(Span, picture->height);
    Column columns[2] = {{.faces = faces + COLUMN_MARGIN, .spans = spans},
                         {.faces = faces + COLUMN_MARGIN + stride, .spans = spans}};

    for (int left;
         (left = STRIP_WIDTH * g_atomic_int_add(&painting->next_strip, 1)) < picture->width;) {
        int width = MIN(STRIP_WIDTH, picture->width - left);
        columns[1].colours = strip;
        painter_fill(painter, left - 1, &columns[1]);
        for (int x = 0; x < width; x++) {
            Column *column = &columns[x & 1];
            column->colours = strip + x * stride;
            painter_fill(painter, left + x, column);
            painter_outline(painter, column, &columns[~x & 1]);
            flips_draw(painting->crowd, painter, column);
            billboards_draw(&painting->boards, painter, left + x, column);
        }
        copy_strip(picture, left, width, strip, stride);
    }
}

void ground_paint(const GroundScene *scene, Picture *picture)
{
    Painting painting = {.crowd = scene->crowd, .picture = picture};
    painter_init(&painting.painter, scene, picture->width, picture->height);
    billboards_place(&painting.boards, scene, &painting.painter.camera);

    cores_share(paint_strips, &painting);

    if (scene->radar)
        radar_draw(scene, &painting.painter.camera, picture);
    painter_clear(&painting.painter);
}

Picture *ground_picture(const Game *game, Showing showing, Eye eye, GroundLook look)
{
    Crowd crowd;
    City city;
    crowd_from_levels(&crowd, &game->levels, showing);
    level_open_city(&city, game, showing, 0);
    GroundScene scene = {.city = &city,
                         .sprites = game->sprites,
                         .crowd = &crowd,
                         .eye = eye,
                         .look = look,
                         .radar = look == GROUND_WIREFRAME,
                         .sweep = 0.3};
    Picture *picture = picture_new(GROUND_PICTURE_WIDTH, GROUND_PICTURE_HEIGHT);
    ground_paint(&scene, picture);
    return picture;
}

bool ground_pick(const GroundScene *scene, int width, int height, int x, int y, Hit *hit)
{
    Camera camera = camera_new(scene, width, height);
    Ray ray = camera_ray(&camera, x);
    g_autofree Span *spans = g_new(Span, height);
    int count = caster_cast(&camera, ray, spans);
    for (int i = 0; i < count; i++) {
        FaceId face = spans[i].face;
        if (y < spans[i].top || y >= spans[i].bottom || face == FACE_SKY)
            continue;
        if (face_side(face) == SIDE_OUTSIDE)
            face =
                camera_floor_faces(&camera, ray, (FourFloats){camera_floor_depth(&camera, y)})[0];
        *hit = face_to_hit(face);
        return true;
    }
    return false;
}
