#include "render/ground/figures.h"

#include <stdlib.h>

/* Nearer than this, a figure is one that the eye is standing in. */
static const float nearest = 0.45f;
/* A figure is this far in front of the middle of its cell, clear of the walls beside it. */
static const float thickness = 0.3f;

/* The game's view whose camera is most nearly on the eye's side. View 0 looks along 135 degrees.
 * The boundaries are a little off the axes, where a walker's bearings would flicker across them. */
static int view_from_bearing(double x, double y)
{
    return (int)floor((radians(190) - atan2(x, y)) / radians(90)) & (VIEW_COUNT - 1);
}

/* The row that it stands on. */
static int sprite_bottom(const Sprite *sprite)
{
    for (int y = SPRITE_SIDE - 1; y >= 0; y--)
        for (int x = 0; x < SPRITE_SIDE; x++)
            if (sprite_pixel(sprite, x, y) != PIXEL_CLEAR)
                return y + 1;
    return 0;
}

static int farthest_first(const void *a, const void *b)
{
    float first = ((const Billboard *)a)->depth, second = ((const Billboard *)b)->depth;
    return (first < second) - (first > second);
}

void billboards_place(Billboards *boards, const GroundScene *scene, const Camera *camera)
{
    boards->count = 0;
    for (int i = 0; scene->crowd && i < scene->crowd->count; i++) {
        const GroundFigure *figure = &scene->crowd->figures[i];
        double x = figure->feet.x - camera->x, y = figure->feet.y - camera->y;
        float depth = camera_ahead(camera, x, y);
        /* A thing looks the same from every side. */
        int view = figure->blip == BLIP_THING ? 0 : view_from_bearing(x, y);
        int index = sprite_index_of_frame(sprite_frame_of_object(&figure->object, view));
        if (depth < nearest || index < 0)
            continue;
        const Sprite *sprite = &scene->sprites[index];
        float cell = camera->focal / depth, pixel = cell / SPRITE_SIDE;
        boards->boards[boards->count++] =
            (Billboard){.sprite = sprite,
                        .depth = depth,
                        .pixel = pixel,
                        .left = camera->width / 2.0 + (camera_right(camera, x, y) - 0.5) * cell,
                        .top = camera->horizon + (camera->z - figure->feet.z) * cell -
                               sprite_bottom(sprite) * pixel};
    }
    qsort(boards->boards, boards->count, sizeof(Billboard), farthest_first);
}

static int row_of(const Billboard *board, int y, int height)
{
    return CLAMP(board->top + y * board->pixel + 0.5f, 0, height);
}

static void draw_slice(const Billboard *board, const GroundPainter *painter, int x, Column *column)
{
    bool solid = painter->look == GROUND_SOLID;
    Colour ink = ground_hazed(painter->look, solid ? COLOUR_INK : WIRE_COLOUR, board->depth);
    Colour paper = ground_hazed(painter->look, solid ? COLOUR_PAPER : COLOUR_INK, board->depth);
    for (int y = 0; y < SPRITE_SIDE; y++) {
        Pixel pixel = sprite_pixel(board->sprite, x, y);
        if (pixel == PIXEL_CLEAR)
            continue;
        int end = row_of(board, y + 1, painter->camera.height);
        for (int row = row_of(board, y, painter->camera.height); row < end; row++)
            if (board->depth - thickness < painter_depth(painter, column, row))
                column->colours[row] = pixel == PIXEL_PAPER ? paper : ink;
    }
}

void billboards_draw(const Billboards *boards, const GroundPainter *painter, int x, Column *column)
{
    for (int i = 0; i < boards->count; i++) {
        const Billboard *board = &boards->boards[i];
        float across = (x + 0.5f - board->left) / board->pixel;
        if (across >= 0 && across < SPRITE_SIDE)
            draw_slice(board, painter, across, column);
    }
}
