#include "formats/voxels/city_vox.h"

#include "formats/little_endian.h"
#include "formats/text_file.h"
#include "formats/voxels/city_source.h"
#include "formats/voxels/vox_scene.h"
#include "render/palette.h"
#include <glib/gi18n.h>

enum { VOX_VERSION = 150, CHUNK_HEADER_SIZE = 12, VOX_COLOURS = 256 };

static void put_chunk_header(GByteArray *file, const char id[4], int size, int children_size)
{
    g_byte_array_append(file, (const uint8_t *)id, 4);
    little_endian_append(file, 4, size);
    little_endian_append(file, 4, children_size);
}

GBytes *city_export_vox(const Game *game, GError **error)
{
    const int count = city_count_blocks(&game->cities[0]);
    const int sides_size = 3 * 4, voxels_size = 4 + 4 * count, colours_size = 4 * VOX_COLOURS;
    GByteArray *file = g_byte_array_new();
    g_byte_array_append(file, (const uint8_t *)"VOX ", 4);
    little_endian_append(file, 4, VOX_VERSION);
    put_chunk_header(file, "MAIN", 0,
                     3 * CHUNK_HEADER_SIZE + sides_size + voxels_size + colours_size);

    put_chunk_header(file, "SIZE", sides_size, 0);
    little_endian_append(file, 4, CITY_SIDE);
    little_endian_append(file, 4, CITY_SIDE);
    little_endian_append(file, 4, CITY_HEIGHT);

    put_chunk_header(file, "XYZI", voxels_size, 0);
    little_endian_append(file, 4, count);
    for (int z = 0; z < CITY_HEIGHT; z++)
        for (int y = 0; y < CITY_SIDE; y++)
            for (int x = 0; x < CITY_SIDE; x++)
                if (city_has_block(&game->cities[0], x, y, z))
                    g_byte_array_append(file, (uint8_t[]){x, CITY_SIDE - 1 - y, z, z + 1}, 4);

    /* The first entry is colour 1. */
    const Palette *palette = palette_for(LOOK_COLOUR, BACKDROP_PAPER);
    put_chunk_header(file, "RGBA", colours_size, 0);
    for (int i = 0; i < VOX_COLOURS; i++) {
        const Colour colour =
            palette->colours[SHADE_TONE(i % CITY_HEIGHT, i / CITY_HEIGHT % TONE_COUNT)];
        g_byte_array_append(file, (uint8_t[]){colour >> 16, colour >> 8, colour, 0xFF}, 4);
    }
    return g_byte_array_free_to_bytes(file);
}

gboolean city_import_vox(Game *game, GBytes *bytes, GError **error)
{
    if (!vox_has_signature(bytes))
        return text_refuse(error, _("not a MagicaVoxel file"));
    return city_source_import(&game->cities[0], bytes, error);
}
