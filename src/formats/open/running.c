/* A game that is running on a Spectrum. */
#include "formats/open/open_engine.h"

#include "formats/little_endian.h"
#include "formats/open/code.h"
#include "formats/open/features.h"
#include "formats/open/game_chunks.h"
#include "formats/open/message_chunks.h"
#include "formats/open/tiles.h"
#include "formats/shared_parts.h"
#include "game/message/check.h"
#include "game/scenery.h"
#include "rules/in_memory.h"

static gboolean check_message_changes(const Chunks *chunks, const Game *game, GError **error)
{
    const Chunk *chunk = game_chunks_find(chunks, CHUNK_MESSAGES);
    g_autofree MessageBank *old = g_new0(MessageBank, 1);
    if (chunk)
        message_chunks_read(chunk->bytes, old);
    return message_bank_check_changes(old, &game->messages, error);
}

static Chunks *chunks_in(const Spectrum *spectrum)
{
    g_autoptr(Ram) ram = ram_from_spectrum(spectrum);
    return store_read(ram);
}

int open_engine_rescue(const Spectrum *spectrum)
{
    return ((const EngineControl *)(spectrum->memory + ENGINE_CONTROL))->rescue % RESCUE_MAX_COUNT;
}

bool open_engine_can_edit(const Spectrum *spectrum, const Game *game, GameParts parts)
{
    const uint8_t *memory = spectrum->memory;
    /* What a door or a flip has done to the city depends on the blocks that were there. */
    const bool has_things = memory_state(memory).progress.thing_count > 0;
    /* How colours are laid on depends on the ground. */
    const Scenery scenery = scenery_of(game, open_engine_rescue(spectrum));
    if (parts & (PART_LEVELS | PART_WORDING | PARTS_OF_LOOK) || (parts & PART_CITY && has_things) ||
        (parts & PART_BLOCKS && !colours_equal(&scenery.colours, &(Colours){0})) ||
        little_endian_get(memory + MAP_STAMP, sizeof(uint32_t)) != code_stamp(features_of(game)))
        return false;
    g_autoptr(GArray) chunks = chunks_in(spectrum), carried = chunks_new();
    Room room;
    return chunks && game_chunks_find_unknown(chunks, carried) &&
           open_engine_measure(game, carried, &room, NULL) && room.machine <= spectrum->model;
}

gboolean open_engine_edit(Spectrum *spectrum, const Game *game, GameParts parts, GError **error)
{
    g_autoptr(Ram) ram = ram_from_spectrum(spectrum);
    g_autoptr(GArray) chunks = store_read(ram), carried = chunks_new();
    if (!chunks)
        return open_engine_fail_damaged(error);
    game_chunks_find_unknown(chunks, carried);
    if ((parts & PART_MESSAGES && !check_message_changes(chunks, game, error)) ||
        !open_engine_write_chunks(ram, game, carried, error))
        return FALSE;
    const Scenery scenery = scenery_of(game, open_engine_rescue(spectrum));
    *(Tiles *)(ram->memory.bytes + MAP_TILE_PICTURES) =
        tiles_compile(scenery.blocks, &scenery.ground);
    if (parts & PART_CITY)
        engine_write_city(&open_engine_ops, &ram->memory,
                          game_city_of(game, open_engine_rescue(spectrum)));
    ram_to_spectrum(ram, spectrum);
    return TRUE;
}

GBytes *open_engine_messages(const Spectrum *spectrum)
{
    if (open_version_1_ops.recognise((const Memory *)spectrum->memory))
        return g_bytes_new(spectrum->memory + ADDRESS_MESSAGES, MESSAGE_BANK_SIZE);
    g_autoptr(GArray) chunks = chunks_in(spectrum);
    const Chunk *chunk = chunks ? game_chunks_find(chunks, CHUNK_MESSAGES) : NULL;
    return chunk ? g_bytes_ref(chunk->bytes) : g_bytes_new(NULL, 0);
}
