#include "formats/voxels/city_png.h"

#include "formats/pictures/picture_file.h"
#include "formats/pictures/png_file.h"
#include "formats/pictures/tones.h"
#include "game/geometry/box.h"
#include <gio/gio.h>
#include <glib/gi18n.h>

enum { LAYERS_WIDTH = CITY_SIDE * CITY_HEIGHT };

GBytes *city_export_png(const Game *game, GError **error)
{
    static const Colour palette[] = {COLOUR_PAPER, COLOUR_INK};
    g_autofree uint8_t *indices = g_malloc(LAYERS_WIDTH * CITY_SIDE);
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < LAYERS_WIDTH; x++)
            indices[y * LAYERS_WIDTH + x] =
                city_has_block(&game->city, x % CITY_SIDE, y, x / CITY_SIDE);
    return png_file_encode_indexed(indices, LAYERS_WIDTH, CITY_SIDE, palette, 2);
}

static bool is_opaque(Colour colour)
{
    return colour >> 24 >= 0x80;
}

static void read_layers(City *city, Picture *picture, bool lossy)
{
    tones_separate(picture, LAYERS_WIDTH, lossy);
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < LAYERS_WIDTH; x++)
            city_set_block(city, x % CITY_SIDE, y, x / CITY_SIDE,
                           picture_row(picture, y)[x] == COLOUR_INK);
}

static void read_height_map(City *city, const Picture *picture)
{
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++) {
            const Colour colour = picture_row(picture, y)[x];
            const int height = (colour_lightness(colour) * CITY_HEIGHT + 0x7F) / 0xFF;
            city->columns[y][x] = is_opaque(colour) ? column_span(0, height - 1) : 0;
        }
}

gboolean city_import_png(Game *game, GBytes *bytes, GError **error)
{
    PictureFile file;
    if (!picture_file_open(&file, bytes, error))
        return FALSE;

    const int width = file.width, height = file.height;
    const bool layers = width == height * CITY_HEIGHT && height % CITY_SIDE == 0;
    if (!layers && (width > CITY_SIDE || height > CITY_SIDE)) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                    _("the picture is %d×%d, but a city is six layers side by side (768×128) or a "
                      "height map of up to 128×128"),
                    width, height);
        return FALSE;
    }
    g_autoptr(Picture) picture = picture_file_read(&file, layers ? height / CITY_SIDE : 1, error);
    if (!picture)
        return FALSE;
    if (layers)
        read_layers(&game->city, picture, file.lossy);
    else
        read_height_map(&game->city, picture);
    return TRUE;
}
