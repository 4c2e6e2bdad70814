#include "formats/open/open_engine.h"

#include "engine/image.h"
#include "formats/engine_ops.h"
#include "formats/game_file.h"
#include "formats/open/engine_data.h"
#include "formats/open/tiles.h"
#include <glib/gi18n.h>

enum { ORIGINAL_PACE = 7 };

G_STATIC_ASSERT(G_SIZEOF_MEMBER(EngineData, blocks) == G_SIZEOF_MEMBER(Game, blocks));

static const EngineData *data_in(const Memory *memory)
{
    return (const EngineData *)(memory->bytes + ENGINE_DATA);
}

static gboolean recognise(const Memory *memory)
{
    const EngineData *data = data_in(memory);
    return memcmp(data->magic, ENGINE_MAGIC, sizeof data->magic) == 0;
}

static void read_block(const uint8_t *bytes, Sprite *block)
{
    memcpy(block, bytes, sizeof *block);
    for (int y = 0; y < SPRITE_SIDE; y++) {
        for (int x = 0; x < SPRITE_SIDE; x++) {
            const Pixel inside = sprite_pixel(block, x, y) & PIXEL_INK_UNMASKED;
            sprite_set_pixel(block, x, y, block_hexagon_contains(x, y) ? inside : PIXEL_CLEAR);
        }
    }
}

static gboolean read_parts(const Memory *memory, Game *game, Locks *locks, GError **error)
{
    const EngineData *data = data_in(memory);
    if (data->version != ENGINE_FORMAT_VERSION) {
        g_set_error(error, GAME_FILE_ERROR, GAME_FILE_ERROR_NOT_THE_GAME,
                    _("it is in version %d of the open engine’s format, and this release of "
                      "Formicary reads version %d"),
                    data->version, ENGINE_FORMAT_VERSION);
        return FALSE;
    }
    if (!engine_data_read_levels(data, &game->levels))
        locks->levels = _("the number of rescues or the tweaks are out of range");
    engine_data_read_wording(data, &game->wording);
    for (int picture = 0; picture < BLOCK_PICTURE_COUNT; picture++)
        read_block(data->blocks[picture], &game->blocks[picture]);
    return TRUE;
}

static gboolean write_parts(Memory *memory, const Game *game, GameParts parts, GError **error)
{
    EngineData *data = (EngineData *)(memory->bytes + ENGINE_DATA);

    /* The tiles and the list of words must suit the code, so an edited game gets this release's. */
    if (parts && memcmp(data->build, engine_build, sizeof engine_build) != 0) {
        open_engine_install(memory);
        parts |= PART_BLOCKS | PART_WORDING;
    }
    if (parts & PART_LEVELS)
        engine_data_write_levels(data, &game->levels);
    if (parts & PART_BLOCKS) {
        memcpy(data->blocks, game->blocks, sizeof data->blocks);
        for (int picture = 0; picture < BLOCK_PICTURE_COUNT; picture++)
            tiles_compile(&game->blocks[picture],
                          (Tiles *)(memory->bytes + MAP_TILE_PICTURES) + picture);
    }
    return !(parts & PART_WORDING) || engine_data_write_wording(data, &game->wording, error);
}

static uint16_t tick_address(const Memory *memory)
{
    return ENGINE_AT_TICK;
}

const EngineOps open_engine_ops = {
    .kind = ENGINE_OPEN,
    .recognise = recognise,
    .read = read_parts,
    .write = write_parts,
    .tick_address = tick_address,
};

EngineLayout open_engine_install(Memory *memory)
{
    for (const EngineSegment *segment = engine_segments; segment->size; segment++)
        memcpy(memory->bytes + segment->address, segment->bytes, segment->size);

    EngineData *data = (EngineData *)(memory->bytes + ENGINE_DATA);
    memcpy(data->magic, ENGINE_MAGIC, sizeof data->magic);
    data->version = ENGINE_FORMAT_VERSION;
    memcpy(data->build, engine_build, sizeof data->build);
    return (EngineLayout){.start = ENGINE_DATA, .entry = ENGINE_START};
}

void open_engine_adopt(Game *game)
{
    if (game->engine == ENGINE_OPEN)
        return;
    const Wording original = game->wording;
    wording_set_defaults(&game->wording);
    memcpy(game->wording.text[WORDING_TITLE], original.text[WORDING_TITLE],
           sizeof original.text[WORDING_TITLE]);
    game->levels.pace = ORIGINAL_PACE;
    game->engine = ENGINE_OPEN;
}
