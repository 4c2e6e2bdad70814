#include "check/overlay.h"
#include <math.h>

typedef struct {
    const Scene *scene;
    Area area;
    int shrink;
    uint8_t solid;  /* the heights that the scene draws */
    Voxel sides[2]; /* the steps to the cells in front, on the left and on the right */
    Picture *picture;
    MarkStamp *stamps[MARK_COUNT]; /* made on first use */
    GArray *floating; /* of Voxel: floors that are doors or flips, which the city does not have */
} MarkPainter;

static inline uint8_t column_at(const MarkPainter *painter, int x, int y)
{
    return city_column(painter->scene->city, x, y) & painter->solid;
}

/* The heights at which the left and the right half of a floor are out of sight. The line of sight
 * rises one block for each cell that it goes to the front, by way of the cell to one side. */
static void find_hidden(const MarkPainter *painter, int x, int y, uint8_t hidden[2])
{
    const Voxel *sides = painter->sides;
    hidden[0] = hidden[1] = ~(painter->solid << 1 | 1);
    if (painter->scene->view == VIEW_TOP) {
        hidden[0] = hidden[1] |= (1 << column_height(column_at(painter, x, y))) - 1;
        return;
    }
    for (int rise = 0; rise < CITY_HEIGHT; rise++) {
        uint8_t left = column_at(painter, x + sides[0].x, y + sides[0].y);
        uint8_t right = column_at(painter, x + sides[1].x, y + sides[1].y);
        x += sides[0].x + sides[1].x;
        y += sides[0].y + sides[1].y;
        uint8_t front = column_at(painter, x, y);
        front |= front >> 1;
        hidden[0] |= (left | front) >> rise;
        hidden[1] |= (right | front) >> rise;
    }
}

static void paint_floor(MarkPainter *painter, Voxel at, unsigned marks, const uint8_t hidden[2])
{
    const Scene *scene = painter->scene;
    const Area area = painter->area, stamp = projection_stamp(scene->view, at);
    const int shrink = painter->shrink;
    int top = stamp.y + (scene->view == VIEW_TOP ? 0 : HALF_STAMP);
    int first_row = MAX(-floor_divide(-top, shrink), area.y);
    int end_row = MIN(-floor_divide(-(stamp.y + SPRITE_SIDE), shrink), area.y + area.height);
    for (int half = 0; half < 2 && first_row < end_row; half++) {
        int left = stamp.x + half * HALF_STAMP;
        int first = MAX(-floor_divide(-left, shrink), area.x);
        int end = MIN(-floor_divide(-(left + HALF_STAMP), shrink), area.x + area.width);
        if (first >= end || hidden[half] >> at.z & 1)
            continue;
        if (!painter->stamps[marks])
            mark_stamp_make(painter->stamps[marks] = g_new(MarkStamp, 1), scene->view, marks);
        for (int y = first_row; y < end_row; y++) {
            const Colour *from = painter->stamps[marks]->pixels[y * shrink - stamp.y];
            Colour *to = picture_row(painter->picture, y - area.y);
            for (int x = first; x < end; x++) {
                const Colour colour = from[x * shrink - stamp.x];
                to[x - area.x] = colour ? colour : to[x - area.x];
            }
        }
    }
}

static void paint_column(MarkPainter *painter, const ColumnReach *column, int x, int y)
{
    unsigned heights = column->on_foot | column->with_ant | column->ants;
    if (!heights)
        return;
    uint8_t hidden[2];
    find_hidden(painter, x, y, hidden);
    const uint8_t blocks = city_column(painter->scene->city, x, y);
    for (heights &= ~(hidden[0] & hidden[1]) & ~blocks; heights; heights &= heights - 1) {
        const Voxel at = {x, y, __builtin_ctz(heights)};
        if ((blocks << 1 | 1) >> at.z & 1)
            paint_floor(painter, at, marks_at(column, at.z), hidden);
        else
            g_array_append_val(painter->floating, at);
    }
}

/* Only these can cover another floor, and the higher of two is the nearer. */
static void paint_floating(MarkPainter *painter, const Survey *survey)
{
    for (int height = 1; height < HEIGHT_COUNT; height++)
        for (guint i = 0; i < painter->floating->len; i++) {
            const Voxel at = g_array_index(painter->floating, Voxel, i);
            if (at.z != height)
                continue;
            uint8_t hidden[2];
            find_hidden(painter, at.x, at.y, hidden);
            paint_floor(painter, at, marks_at(&survey->columns[at.y][at.x], at.z), hidden);
        }
}

/* The columns whose floors may show in an area of the plane. */
static Box columns_under(int view, Area area)
{
    Box box = BOX_EMPTY;
    for (int corner = 0; corner < 8; corner++) {
        Point on_plane = {area.x + (corner & 1) * area.width,
                          area.y + (corner >> 1 & 1) * area.height};
        Point at = projection_locate(view, on_plane, corner & 4 ? CITY_HEIGHT : 0);
        Voxel cell = {floor(at.x), floor(at.y), 0};
        box = box_union(box, (Box){cell, cell});
    }
    return box_intersect(box, BOX_CITY);
}

/* Takes the marks off a figure, where it is in front of them. */
static void uncover_figure(MarkPainter *painter, const Figure *figure)
{
    const Area stamp = projection_stamp(painter->scene->view, figure->at);
    const Area part = area_intersect(zoom_area((Zoom){1, painter->shrink}, stamp), painter->area);
    for (int y = part.y; y < part.y + part.height; y++)
        for (int x = part.x; x < part.x + part.width; x++) {
            int right = x * painter->shrink - stamp.x, down = y * painter->shrink - stamp.y;
            if (right >= 0 && down >= 0 &&
                sprite_pixel(figure->sprite, right, down) != PIXEL_CLEAR &&
                scene_pick(painter->scene, stamp.x + right, stamp.y + down).voxel.z < figure->at.z)
                picture_row(painter->picture, y - painter->area.y)[x - painter->area.x] =
                    COLOUR_CLEAR;
        }
}

static inline Colour colour_over(Colour top, Colour bottom)
{
    uint32_t rest = 255 - (top >> 24);
    return 0xFF000000 | (top + ((bottom & 0xFF00FF) * rest >> 8 & 0xFF00FF) +
                         ((bottom & 0xFF00) * rest >> 8 & 0xFF00));
}

/* The marks' top left pixel is at (left, top) of `picture`, which it covers. */
static void lay_over(const Picture *marks, int magnify, int left, int top, Picture *picture)
{
    for (int y = 0; y < picture->height; y++) {
        const Colour *from = picture_row(marks, (y - top) / magnify);
        Colour *to = picture_row(picture, y);
        for (int x = 0, repeats = -left; x < picture->width; x++) {
            if (*from)
                to[x] = colour_over(*from, to[x]);
            if (++repeats == magnify) {
                repeats = 0;
                from++;
            }
        }
    }
}

void overlay_paint(const Survey *survey, const Scene *scene, Zoom zoom, int x, int y,
                   Picture *picture)
{
    const Area area =
        zoom_area((Zoom){1, zoom.magnify}, (Area){x, y, picture->width, picture->height});
    const Box box = columns_under(scene->view, zoom_area((Zoom){zoom.shrink, 1}, area));
    if (box_is_empty(box))
        return;
    g_autoptr(Picture) marks = picture_new(area.width, area.height);
    g_autofree MarkPainter *painter = g_new0(MarkPainter, 1);
    painter->scene = scene;
    painter->area = area;
    painter->shrink = zoom.shrink;
    painter->solid = scene_solid_heights(scene);
    painter->sides[0] = projection_step(scene->view, -1, 0);
    painter->sides[1] = projection_step(scene->view, 0, 1);
    painter->picture = marks;
    painter->floating = g_array_new(FALSE, FALSE, sizeof(Voxel));
    for (int row = box.low.y; row <= box.high.y; row++)
        for (int column = box.low.x; column <= box.high.x; column++)
            paint_column(painter, &survey->columns[row][column], column, row);
    paint_floating(painter, survey);
    g_array_unref(painter->floating);
    for (int i = 0; i < MARK_COUNT; i++)
        g_free(painter->stamps[i]);
    for (int i = 0; i < scene->figure_count; i++)
        uncover_figure(painter, &scene->figures[i]);
    lay_over(marks, zoom.magnify, area.x * zoom.magnify - x, area.y * zoom.magnify - y, picture);
}
