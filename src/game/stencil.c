#include "game/stencil.h"

#include <glib.h>

typedef struct {
    int left, top, right, bottom;
} Frame;

typedef bool ShapeTest(const Frame *frame, int x, int y);

static bool in_grid(const Stencil *stencil, int x, int y)
{
    return x >= 0 && y >= 0 && x < stencil->width && y < stencil->height;
}

static void stencil_plot(Stencil *stencil, int x, int y)
{
    if (in_grid(stencil, x, y))
        stencil->cells[y][x] = true;
}

int grid_line_steps(GridPoint from, GridPoint to)
{
    return MAX(ABS(to.x - from.x), ABS(to.y - from.y));
}

/* Halves round toward the higher coordinate, so that a line is the same drawn either way. */
static int interpolate(int from, int to, int step, int steps)
{
    const int64_t along = to > from ? step : steps - step;
    return MIN(from, to) + (2 * along * ABS(to - from) + steps) / (2 * steps);
}

GridPoint grid_line_point(GridPoint from, GridPoint to, int step)
{
    const int steps = grid_line_steps(from, to);
    if (steps == 0)
        return from;
    return (GridPoint){interpolate(from.x, to.x, step, steps),
                       interpolate(from.y, to.y, step, steps)};
}

void stencil_line(Stencil *stencil, GridPoint from, GridPoint to)
{
    for (int step = grid_line_steps(from, to); step >= 0; step--) {
        const GridPoint point = grid_line_point(from, to, step);
        stencil_plot(stencil, point.x, point.y);
    }
}

static bool in_rectangle(const Frame *frame, int x, int y)
{
    return x >= frame->left && x <= frame->right && y >= frame->top && y <= frame->bottom;
}

static bool in_ellipse(const Frame *frame, int x, int y)
{
    /* In half cells from the middle. The axes are half a cell short, which keeps small circles from
     * being squares; the middle rows and columns are whole, so that a thin ellipse fills its frame.
     */
    const int dx = 2 * x - frame->left - frame->right, dy = 2 * y - frame->top - frame->bottom;
    const double a = dx / (frame->right - frame->left + 0.7);
    const double b = dy / (frame->bottom - frame->top + 0.7);
    return in_rectangle(frame, x, y) && (ABS(dx) <= 1 || ABS(dy) <= 1 || a * a + b * b <= 1);
}

static bool is_on_outline(const Frame *frame, int x, int y, ShapeTest *inside)
{
    return !inside(frame, x - 1, y) || !inside(frame, x + 1, y) || !inside(frame, x, y - 1) ||
           !inside(frame, x, y + 1);
}

static void add_shape(Stencil *stencil, GridPoint a, GridPoint b, int thickness, ShapeTest *inside)
{
    const Frame frame = {MIN(a.x, b.x), MIN(a.y, b.y), MAX(a.x, b.x), MAX(a.y, b.y)};
    const Frame hole = {frame.left + thickness, frame.top + thickness, frame.right - thickness,
                        frame.bottom - thickness};
    for (int y = MAX(frame.top, 0); y <= MIN(frame.bottom, stencil->height - 1); y++)
        for (int x = MAX(frame.left, 0); x <= MIN(frame.right, stencil->width - 1); x++)
            if (inside(&frame, x, y) &&
                ((thickness > 1 && !inside(&hole, x, y)) || is_on_outline(&frame, x, y, inside)))
                stencil->cells[y][x] = true;
}

void stencil_rectangle(Stencil *stencil, GridPoint corner, GridPoint opposite, bool filled)
{
    stencil_thick_rectangle(stencil, corner, opposite, filled ? STENCIL_SOLID : 1);
}

void stencil_ellipse(Stencil *stencil, GridPoint corner, GridPoint opposite, bool filled)
{
    stencil_thick_ellipse(stencil, corner, opposite, filled ? STENCIL_SOLID : 1);
}

void stencil_thick_rectangle(Stencil *stencil, GridPoint corner, GridPoint opposite, int thickness)
{
    add_shape(stencil, corner, opposite, thickness, in_rectangle);
}

void stencil_thick_ellipse(Stencil *stencil, GridPoint corner, GridPoint opposite, int thickness)
{
    add_shape(stencil, corner, opposite, thickness, in_ellipse);
}

void stencil_flood(Stencil *stencil, const uint8_t *values, GridPoint seed)
{
    static const GridPoint sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    if (!in_grid(stencil, seed.x, seed.y))
        return;

    const uint8_t value = values[seed.y * stencil->width + seed.x];
    g_autofree GridPoint *waiting = g_new(GridPoint, stencil->width * stencil->height);
    int count = 0;
    waiting[count++] = seed;
    stencil->cells[seed.y][seed.x] = true;
    while (count > 0) {
        const GridPoint point = waiting[--count];
        for (size_t side = 0; side < G_N_ELEMENTS(sides); side++) {
            const int x = point.x + sides[side].x, y = point.y + sides[side].y;
            if (in_grid(stencil, x, y) && !stencil->cells[y][x] &&
                values[y * stencil->width + x] == value) {
                stencil->cells[y][x] = true;
                waiting[count++] = (GridPoint){x, y};
            }
        }
    }
}

GridPoint grid_snap_square(GridPoint from, GridPoint to)
{
    const int side = grid_line_steps(from, to);
    return (GridPoint){to.x < from.x ? from.x - side : from.x + side,
                       to.y < from.y ? from.y - side : from.y + side};
}

GridPoint grid_snap_line(GridPoint from, GridPoint to)
{
    const int width = ABS(to.x - from.x), height = ABS(to.y - from.y);
    if (width > 2 * height)
        return (GridPoint){to.x, from.y};
    if (height > 2 * width)
        return (GridPoint){from.x, to.y};
    return grid_snap_square(from, to);
}
