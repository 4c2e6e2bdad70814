#include "formats/pictures/screen_fit.h"

#include "formats/pictures/channels.h"
#include "formats/pictures/coverage.h"
#include <math.h>

/* The widest and tallest borders that emulators show. */
enum { MAX_BORDERED_WIDTH = 416, MAX_BORDERED_HEIGHT = 312 };

enum { NEARLY_BLACK = 0x60, NEARLY_WHITE = 0xD0 };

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

Area screen_find_crop(const Picture *picture)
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

/* What `side` becomes when `other` becomes `fitted_other`: to the nearest pixel, so that a photo of
 * the screen's own shape gets no black edge. */
static int fitted_side(int side, int other, int fitted_other, int limit)
{
    return CLAMP(((int64_t)side * fitted_other + other / 2) / other, 1, limit);
}

/* As large as fits, in the middle. */
static Area fitted_within(Area shape, Area room)
{
    const Area area = centred(fitted_side(shape.width, shape.height, room.height, room.width),
                              fitted_side(shape.height, shape.width, room.width, room.height),
                              room.width, room.height);
    return (Area){room.x + area.x, room.y + area.y, area.width, area.height};
}

Area screen_shaped_crop(Area area)
{
    return fitted_within(SCREEN_AREA, area);
}

Area screen_shown_area(Area crop)
{
    return fitted_within(crop, SCREEN_AREA);
}

bool screen_needs_white(const Picture *picture)
{
    const int count = picture->width * picture->height;
    int shown = 0, dark = 0, light = 0;
    for (int i = 0; i < count; i++) {
        const Colour colour = picture->pixels[i];
        if (colour >> 24 < 0x80)
            continue;
        shown++;
        dark += colour_peak(colour) < NEARLY_BLACK;
        light += colour_lightness(colour) > NEARLY_WHITE;
    }
    return shown < count - count / 4 && dark > shown / 4 && dark > 2 * light;
}

/* What each value of a channel becomes. Full contrast is eight times as steep. */
static void find_tones(const ScreenFit *fit, uint8_t tones[256])
{
    const double slope = pow(8, (double)fit->contrast / SCREEN_FIT_MAX_ADJUSTMENT);
    const double lift = 127.5 * fit->brightness / SCREEN_FIT_MAX_ADJUSTMENT;
    for (int value = 0; value < 256; value++)
        tones[value] = lround(fmin(fmax((value + lift - 127.5) * slope + 127.5, 0), 255));
}

/* Its alpha is the mean too, and what cannot be seen does not tint it. */
static Colour mean_under(const Picture *picture, Area crop, const Coverage *columns,
                         const Coverage *rows)
{
    uint64_t alpha = 0, red = 0, green = 0, blue = 0;
    for (int v = rows->first; v <= rows->last; v++) {
        const Colour *row = picture_row(picture, crop.y + v) + crop.x;
        const uint64_t row_weight = coverage_weight(rows, v);
        for (int u = columns->first; u <= columns->last; u++) {
            const uint64_t weight = row_weight * coverage_weight(columns, u) * (row[u] >> 24);
            alpha += weight;
            red += weight * (row[u] >> 16 & 0xFF);
            green += weight * (row[u] >> 8 & 0xFF);
            blue += weight * (row[u] & 0xFF);
        }
    }
    if (alpha == 0)
        return COLOUR_CLEAR;
    return alpha / ((uint64_t)crop.width * crop.height) << 24 | (red + alpha / 2) / alpha << 16 |
           (green + alpha / 2) / alpha << 8 | (blue + alpha / 2) / alpha;
}

static Colour toned_over(Colour colour, const uint8_t tones[256], Colour ground)
{
    const uint32_t alpha = colour >> 24;
    Colour mixed = COLOUR_INK;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |= (tones[colour >> shift & 0xFF] * alpha +
                  (ground >> shift & 0xFF) * (0xFF - alpha) + 0x7F) /
                     0xFF
                 << shift;
    return mixed;
}

Picture *screen_frame_picture(const Picture *picture, const ScreenFit *fit)
{
    const Area to = screen_shown_area(fit->crop);
    const Colour ground = fit->on_white ? COLOUR_PAPER : COLOUR_INK;
    uint8_t tones[256];
    find_tones(fit, tones);
    Coverage columns[SCREEN_WIDTH];
    for (int x = 0; x < to.width; x++)
        columns[x] = coverage_of(x, fit->crop.width, to.width);

    Picture *framed = picture_new(SCREEN_WIDTH, SCREEN_HEIGHT);
    picture_fill(framed, ground);
    for (int y = 0; y < to.height; y++) {
        const Coverage rows = coverage_of(y, fit->crop.height, to.height);
        for (int x = 0; x < to.width; x++)
            picture_row(framed, to.y + y)[to.x + x] =
                toned_over(mean_under(picture, fit->crop, &columns[x], &rows), tones, ground);
    }
    return framed;
}
