#include "formats/voxels/city_png.h"

#include "formats/pictures/picture_file.h"
#include "formats/pictures/png_file.h"
#include "formats/pictures/tones.h"
#include "formats/voxels/city_source.h"

enum { LAYERS_WIDTH = CITY_SIDE * CITY_HEIGHT };

GBytes *city_export_png(const Game *game, GError **error)
{
    static const Colour palette[] = {COLOUR_PAPER, COLOUR_INK};
    g_autofree uint8_t *indices = g_malloc(LAYERS_WIDTH * CITY_SIDE);
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < LAYERS_WIDTH; x++)
            indices[y * LAYERS_WIDTH + x] =
                city_has_block(&game->cities[0], x % CITY_SIDE, y, x / CITY_SIDE);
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
    if (!city_png_is_layers(file.width, file.height))
        return city_source_import(&game->cities[0], bytes, error);
    g_autoptr(Picture) picture = picture_file_read(&file, file.height / CITY_SIDE, error);
    if (picture)
        read_layers(&game->cities[0], picture, file.lossy);
    return picture != NULL;
}
