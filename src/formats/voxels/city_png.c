#include "formats/voxels/city_png.h"

#include "formats/pictures/picture_file.h"
#include "formats/pictures/png_file.h"
#include "formats/pictures/tones.h"
#include "formats/voxels/city_source.h"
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

bool city_png_is_layers(int width, int height)
{
    return width == height * CITY_HEIGHT && height % CITY_SIDE == 0;
}

static void read_layers(City *city, Picture *picture, bool lossy)
{
    tones_separate(picture, LAYERS_WIDTH, lossy);
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < LAYERS_WIDTH; x++)
            city_set_block(city, x % CITY_SIDE, y, x / CITY_SIDE,
                           picture_row(picture, y)[x] == COLOUR_INK);
}

gboolean city_import_png(Game *game, GBytes *bytes, GError **error)
{
    PictureFile file;
    if (!picture_file_open(&file, bytes, error))
        return FALSE;

    const int width = file.width, height = file.height;
    const bool layers = city_png_is_layers(width, height);
    if (!layers && (width > CITY_SIDE || height > CITY_SIDE)) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                    _("the picture is %d×%d, but a city is six layers side by side (768×128) or a "
                      "height map of up to 128×128"),
                    width, height);
        return FALSE;
    }
    if (!layers)
        return city_source_import(&game->city, bytes, error);
    g_autoptr(Picture) picture = picture_file_read(&file, height / CITY_SIDE, error);
    if (picture)
        read_layers(&game->city, picture, file.lossy);
    return picture != NULL;
}
