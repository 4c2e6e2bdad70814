#include "formats/pictures/sprite_grid.h"

#include "formats/pictures/coverage.h"
#include "game/sprite_edit/frames.h"
#include <gio/gio.h>
#include <glib/gi18n.h>

enum { MAX_PIXELS_EXAMINED = 1 << 22, CHANNELS = 4 };

/* JPEG's noise, as a share of the picture's contrast. Halving true pixel art loses far more. */
static const double lossy_tolerance = 0.08;

int sprite_grid_scale_as(const PictureFile *file, int across, int down)
{
    const int scale = file->width / (across * SPRITE_SIDE), side = scale * SPRITE_SIDE;
    return file->width == side * across && file->height == side * down ? scale : 0;
}

/* The last row may end in empty cells. A large square is more likely one frame, enlarged. */
static bool could_fit(const PictureFile *file, int scale)
{
    const int across = file->width / SPRITE_SIDE / scale, down = file->height / SPRITE_SIDE / scale;
    const int most = across == down ? SPRITE_COUNT : OPEN_SPRITE_COUNT;
    return across <= most && across * (down - 1) < most;
}

/* The sum of the squares by which pixels differ from the mean of their box. */
static double spread_in_box(const Picture *picture, int left, int top, int width, int height)
{
    int64_t sums[CHANNELS] = {0}, squares = 0;
    for (int y = top; y < top + height; y++)
        for (int x = left; x < left + width; x++) {
            const Colour colour = picture_row(picture, y)[x];
            /* Editors leave any colour under a transparent pixel. */
            for (int i = 0; i < CHANNELS && colour >> 24; i++) {
                const int64_t value = colour >> 8 * i & 0xFF;
                sums[i] += value;
                squares += value * value;
            }
        }
    const int64_t count = (int64_t)width * height;
    int64_t spread = squares * count;
    for (int i = 0; i < CHANNELS; i++)
        spread -= sums[i] * sums[i];
    return (double)spread / count;
}

static bool keeps_detail(const Picture *picture, int side, double allowance)
{
    for (int y = 0; y < picture->height && allowance >= 0; y += side)
        for (int x = 0; x < picture->width; x += side)
            allowance -= spread_in_box(picture, x, y, side, side);
    return allowance >= 0;
}

/* A divisor of `largest`, or 0 with an error. */
static int scale_by_detail(const PictureFile *file, int largest, GError **error)
{
    int factor = 1;
    while (factor < largest &&
           (largest % factor ||
            (int64_t)file->width * file->height / factor / factor > MAX_PIXELS_EXAMINED))
        factor++;
    if (factor == largest)
        return largest;
    g_autoptr(Picture) picture = picture_file_read(file, factor, error);
    if (!picture)
        return 0;
    const double allowance =
        file->lossy
            ? lossy_tolerance * spread_in_box(picture, 0, 0, picture->width, picture->height)
            : 0;
    int side = largest / factor;
    while (side > 1 && (largest / factor % side || !keeps_detail(picture, side, allowance)))
        side--;
    return side * factor;
}

gboolean sprite_grid_refuse_as_too_large(const PictureFile *file, GError **error)
{
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                _("the picture is %d×%d, which is more frames than a game has"), file->width,
                file->height);
    return FALSE;
}

int sprite_grid_scale(const PictureFile *file, GError **error)
{
    if (file->width % SPRITE_SIDE || file->height % SPRITE_SIDE) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                    _("the picture is %d×%d, but must be a strip or grid of 16×16 frames, with no "
                      "gaps or border"),
                    file->width, file->height);
        return 0;
    }
    const int largest = greatest_common_divisor(file->width, file->height) / SPRITE_SIDE;
    if (sprite_grid_scale_as(file, STRIP_LENGTH, SPRITE_COUNT / STRIP_LENGTH))
        return largest;
    const int scale = could_fit(file, largest) ? scale_by_detail(file, largest, error) : 1;
    if (!scale || could_fit(file, scale))
        return scale;
    /* One frame, enlarged smoothly. */
    if (file->width == file->height)
        return largest;
    return sprite_grid_refuse_as_too_large(file, error);
}
