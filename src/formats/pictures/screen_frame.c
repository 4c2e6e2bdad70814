#include "formats/pictures/screen_fit.h"

#include "render/projection.h"

/* The widest and tallest borders that emulators show. */
enum { MAX_BORDERED_WIDTH = 416, MAX_BORDERED_HEIGHT = 312 };

static Area centred(int width, int height, int outer_width, int outer_height)
{
    return (Area){(outer_width - width) / 2, (outer_height - height) / 2, width, height};
}

static bool plain_outside(const Picture *picture, Area area)
{
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++) {
            const bool inside =
                x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
            if (!inside && picture_row(picture, y)[x] != picture->pixels[0])
                return false;
        }
    return true;
}

static Area without_border(const Picture *picture)
{
    const int width = picture->width, height = picture->height;
    const int scale = MIN((width - 1) / SCREEN_WIDTH, (height - 1) / SCREEN_HEIGHT);
    const Area middle = centred(scale * SCREEN_WIDTH, scale * SCREEN_HEIGHT, width, height);
    const bool scaled_screen = width % SCREEN_WIDTH == 0 && width * 3 == height * 4;
    if (!scaled_screen && width <= scale * MAX_BORDERED_WIDTH &&
        height <= scale * MAX_BORDERED_HEIGHT && plain_outside(picture, middle))
        return middle;
    return (Area){0, 0, width, height};
}

/* How much of the source pixel `from` lies under the target pixel `to`, when `from_count` pixels
 * stretch over `to_count`. A whole target pixel is worth `from_count`. */
static int overlap(int from, int from_count, int to, int to_count)
{
    return MIN((from + 1) * to_count, (to + 1) * from_count) -
           MAX(from * to_count, to * from_count);
}

static Colour mean_under(const Picture *picture, Area from, Area to, int x, int y)
{
    uint64_t sums[3] = {0};
    for (int v = y * from.height / to.height; v * to.height < (y + 1) * from.height; v++)
        for (int u = x * from.width / to.width; u * to.width < (x + 1) * from.width; u++) {
            const Colour colour = picture_row(picture, from.y + v)[from.x + u];
            const uint64_t weight = (uint64_t)overlap(u, from.width, x, to.width) *
                                    overlap(v, from.height, y, to.height) * (colour >> 24);
            for (int i = 0; i < 3; i++)
                sums[i] += weight * (colour >> 8 * i & 0xFF);
        }
    const uint64_t whole = (uint64_t)from.width * from.height * 0xFF;
    Colour mean = COLOUR_INK;
    for (int i = 0; i < 3; i++)
        mean |= (sums[i] + whole / 2) / whole << 8 * i;
    return mean;
}

/* What `side` becomes when `other` becomes `fitted_other`: to the nearest pixel, so that a photo of
 * the screen's own shape gets no black edge. */
static int fitted_side(int side, int other, int fitted_other, int limit)
{
    return CLAMP((side * fitted_other + other / 2) / other, 1, limit);
}

Picture *screen_frame_picture(const Picture *picture)
{
    const Area from = without_border(picture);
    const int width = fitted_side(from.width, from.height, SCREEN_HEIGHT, SCREEN_WIDTH);
    const int height = fitted_side(from.height, from.width, SCREEN_WIDTH, SCREEN_HEIGHT);
    const Area to = centred(width, height, SCREEN_WIDTH, SCREEN_HEIGHT);
    Picture *framed = picture_new(SCREEN_WIDTH, SCREEN_HEIGHT);
    picture_fill(framed, COLOUR_INK);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            picture_row(framed, to.y + y)[to.x + x] = mean_under(picture, from, to, x, y);
    return framed;
}
