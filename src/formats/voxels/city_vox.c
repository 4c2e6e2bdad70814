#include "formats/voxels/city_vox.h"

#include "formats/little_endian.h"
#include "formats/voxels/vox_scene.h"
#include "render/sheet.h"
#include <gio/gio.h>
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
    const int count = city_count_blocks(&game->city);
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
                if (city_has_block(&game->city, x, y, z))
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

/* What takes the span `low` to `high` into 0 to `side` - 1: `preferred` if that does, or else no
 * move, or else the move to 0. */
static int axis_offset(int preferred, int low, int high, int side)
{
    if (low + preferred >= 0 && high + preferred < side)
        return preferred;
    return low >= 0 && high < side ? 0 : -low;
}

/* What takes the scene to the city. Across, the models keep their empty margins if there is room,
 * so that a city which MagicaVoxel has centred comes back where it was. */
static Voxel scene_offset(Box models, Box voxels)
{
    const bool within =
        city_contains(models.low.x, models.low.y) && city_contains(models.high.x, models.high.y);
    return (Voxel){axis_offset(within ? 0 : -models.low.x, voxels.low.x, voxels.high.x, CITY_SIDE),
                   axis_offset(within ? 0 : -models.low.y, voxels.low.y, voxels.high.y, CITY_SIDE),
                   axis_offset(0, voxels.low.z, voxels.high.z, CITY_HEIGHT)};
}

/* Returns how many voxels fall outside the city. */
static int add_scene(City *city, const GArray *instances, Voxel offset)
{
    int outside = 0;
    for (unsigned i = 0; i < instances->len; i++) {
        const VoxInstance *instance = &g_array_index(instances, VoxInstance, i);
        for (unsigned j = 0; j < instance->cells->len; j++) {
            const Voxel at = voxel_add(vox_instance_voxel(instance, j), offset);
            outside += !box_contains(BOX_CITY, at);
            city_set_block(city, at.x, CITY_SIDE - 1 - at.y, at.z, true);
        }
    }
    return outside;
}

gboolean city_import_vox(Game *game, GBytes *bytes, GError **error)
{
    g_autoptr(GArray) instances = vox_scene_read(bytes, error);
    if (!instances)
        return FALSE;

    const Box voxels = vox_scene_voxel_bounds(instances);
    const Voxel size = box_size(voxels);
    City city = {0};
    const int outside =
        add_scene(&city, instances, scene_offset(vox_scene_model_bounds(instances), voxels));
    if (outside > 0) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                    ngettext("%d voxel does not fit: the scene needs %d×%d×%d, and the city is "
                             "128×128×6",
                             "%d voxels do not fit: the scene needs %d×%d×%d, and the city is "
                             "128×128×6",
                             outside),
                    outside, size.x, size.y, size.z);
        return FALSE;
    }
    game->city = city;
    return TRUE;
}
