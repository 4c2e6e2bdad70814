#include "formats/open/open_engine.h"

#include "engine/image.h"
#include "formats/little_endian.h"
#include "formats/open/features.h"
#include "formats/open/frame_chunks.h"
#include "formats/open/game_chunks.h"
#include "formats/open/message_chunks.h"
#include "formats/open/tiles.h"
#include "formats/shared_parts.h"
#include "game/abilities.h"
#include "game/font.h"
#include "game/scenery.h"
#include "rules/in_memory.h"
#include <glib/gi18n.h>

enum { ORIGINAL_PACE = 7 };

EngineSignature open_engine_signature(void)
{
    return (EngineSignature){ENGINE_MAGIC, ENGINE_FORMAT_VERSION};
}

gboolean open_engine_check_version(const EngineSignature *signature, GError **error)
{
    if (signature->version <= ENGINE_FORMAT_VERSION)
        return TRUE;
    g_set_error(error, GAME_FILE_ERROR, GAME_FILE_ERROR_NOT_THE_GAME,
                _("it is in version %d of the open engine’s format, and this release of "
                  "Formicary reads version %d"),
                signature->version, ENGINE_FORMAT_VERSION);
    return FALSE;
}

static Region plain_region(unsigned start, unsigned end)
{
    return (Region){PLACE_PLAIN, two_bytes(start), two_bytes(end - start)};
}

/* The frames need the last of the plain regions, so what else must be whole tries the others first.
 * A region that is no larger than an entry of the directory is not worth one. */
static EngineHeader new_header(Features features)
{
    static const uint16_t shared_areas[] = {MAP_TILES, MAP_CODE, MAP_HIGH, MAP_FRONT};
    EngineHeader header = {open_engine_signature()};
    Region *region = header.room;
    *region++ = plain_region(MAP_TILE_PICTURES + MAP_TILE_PICTURES_SIZE, ENGINE_HEADER);
    for (size_t i = 0; i < G_N_ELEMENTS(shared_areas); i++)
        for (const LinkedArea *area = engine_builds[features]; area->address; area++)
            if (area->address == shared_areas[i] &&
                area->address + area->size + sizeof(ChunkPiece) < area->end)
                *region++ = plain_region(area->address + area->size, area->end);
    *region = (Region){PLACE_SPARE_BITS, two_bytes(0), two_bytes(SPARE_BITS_SIZE)};
    return header;
}

static int room_in(const EngineHeader *header)
{
    int size = 0;
    for (int i = 0; i < MOST_PLAIN_REGIONS; i++)
        size += (int)two_bytes_value(header->room[i].size);
    return size;
}

static uint32_t stamp_of(Features features)
{
    uint32_t stamp = features;
    for (const LinkedArea *area = engine_builds[features]; area->address; area++) {
        g_autoptr(GBytes) code = g_bytes_new_static(area->bytes, area->size);
        stamp = 31 * stamp + g_bytes_hash(code);
    }
    return stamp;
}

static void install_code(Memory *memory, Features features)
{
    for (const LinkedArea *area = engine_builds[features]; area->address; area++)
        memcpy(memory->bytes + area->address, area->bytes, area->size);
    *(PlainLetters *)(memory->bytes + MAP_FONT) = font_get_plain(&(GameFont){0});
    *store_header(memory) = new_header(features);
    little_endian_put(memory->bytes + MAP_STAMP, sizeof(uint32_t), stamp_of(features));
}

/* All but the city, which has the ants and the spare bits in it. */
static void write_fixed_chunks(Memory *memory, const Chunks *chunks)
{
    for (guint i = 0; i < chunks->len; i++) {
        const Chunk *chunk = chunks_at(chunks, i);
        const size_t size = g_bytes_get_size(chunk->bytes);
        if (chunk->flags & CHUNK_FIXED && size > 0 && chunk->address + size <= ADDRESS_CITY)
            memcpy(memory->bytes + chunk->address, g_bytes_get_data(chunk->bytes, NULL), size);
    }
}

/* The poses are fetched wherever that makes a game with things fit a 48K, as none with music does.
 */
static Chunks *chunks_for(const Game *game, const Chunks *carried, GError **error)
{
    const Features features = features_of(game);
    g_autoptr(GArray) chunks = game_chunks_new(game, carried, error);
    if (!chunks || !(features & FEATURE_THINGS) || music_count(&game->music) > 0)
        return g_steal_pointer(&chunks);
    g_autoptr(GArray) smaller = game_chunks_with_fetched_poses(chunks, game);
    const EngineHeader header = new_header(features);
    Room room;
    const bool fits = store_measure(&header, smaller, &room, NULL) && room.machine == SPECTRUM_48K;
    return fits ? g_steal_pointer(&smaller) : g_steal_pointer(&chunks);
}

static gboolean write_chunks(Ram *ram, const Game *game, const Chunks *carried, GError **error)
{
    g_autoptr(GArray) chunks = chunks_for(game, carried, error);
    if (!chunks || !store_write(ram, chunks, error))
        return FALSE;
    write_fixed_chunks(&ram->memory, chunks);
    const Region frames = store_region_of(&ram->memory, CHUNK_FRAMES);
    *(FrameTable *)(ram->memory.bytes + MAP_FRAME_TABLE) = frame_chunks_table(
        game, frames.place, two_bytes_value(frames.address), game_chunks_index_of_poses(chunks));
    return TRUE;
}

Ram *open_engine_lay(const Game *game, const Chunks *carried, GError **error)
{
    g_autoptr(Ram) ram = g_new0(Ram, 1);
    ram->bank_count = RAM_BANK_COUNT;
    install_code(&ram->memory, features_of(game));
    if (game_city_count(game) == 1)
        engine_write_city(&ram->memory, &game->cities[0]);
    return write_chunks(ram, game, carried, error) ? g_steal_pointer(&ram) : NULL;
}

/* The code that only some games need counts as theirs, so that a machine has one size. */
gboolean open_engine_measure(const Game *game, const Chunks *carried, Room *room, GError **error)
{
    const EngineHeader header = new_header(features_of(game)), least = new_header(0);
    g_autoptr(GArray) chunks = chunks_for(game, carried, error);
    if (!chunks)
        return FALSE;
    const gboolean fits = store_measure(&header, chunks, room, error);
    room->used += room_in(&least) - room_in(&header);
    room->size += room_in(&least) - room_in(&header);
    return fits;
}

static gboolean fail_damaged(GError **error)
{
    g_set_error_literal(
        error, GAME_FILE_ERROR, GAME_FILE_ERROR_DAMAGED,
        _("it is a game on the open engine, but a part of it is damaged or missing"));
    return FALSE;
}

gboolean open_engine_read(const Ram *ram, Game *game, Locks *locks, Chunks *carried, GError **error)
{
    memset(game, 0, sizeof *game);
    *locks = (Locks){0};
    game->engine = ENGINE_OPEN;
    if (!open_engine_check_version(&store_header(&ram->memory)->signature, error))
        return FALSE;
    engine_read_city(&ram->memory, &game->cities[0]);
    sprites_set_defaults(game->sprites);
    g_autoptr(GArray) chunks = store_read(ram);
    const ChunksReading reading = chunks ? game_chunks_read(chunks, game) : CHUNKS_DAMAGED;
    if (reading == CHUNKS_DAMAGED)
        return fail_damaged(error);
    if (!game_chunks_find_unknown(chunks, carried) || reading == CHUNKS_FROM_LATER_RELEASE)
        locks->all = _("this game has parts that only a later release of Formicary can edit");
    return TRUE;
}

static gboolean check_message_changes(const Chunks *chunks, const Game *game, GError **error)
{
    const Chunk *chunk = game_chunks_find(chunks, CHUNK_MESSAGES);
    g_autofree MessageBank *old = g_new0(MessageBank, 1);
    if (chunk)
        message_chunks_read(chunk->bytes, old);
    return messages_check_changes(old, &game->messages, error);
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
        little_endian_get(memory + MAP_STAMP, sizeof(uint32_t)) != stamp_of(features_of(game)))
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
        return fail_damaged(error);
    game_chunks_find_unknown(chunks, carried);
    if ((parts & PART_MESSAGES && !check_message_changes(chunks, game, error)) ||
        !write_chunks(ram, game, carried, error))
        return FALSE;
    const Scenery scenery = scenery_of(game, open_engine_rescue(spectrum));
    *(Tiles *)(ram->memory.bytes + MAP_TILE_PICTURES) =
        tiles_compile(scenery.blocks, &scenery.ground);
    if (parts & PART_CITY)
        engine_write_city(&ram->memory, game_city_of(game, open_engine_rescue(spectrum)));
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

void open_engine_switch_on(const Ram *ram, SpectrumModel model, const Rom *rom, Spectrum *spectrum)
{
    spectrum_init_model(spectrum, rom, model);
    if (model == SPECTRUM_128K)
        spectrum_page(spectrum, PAGING_48K_ROM);
    ram_to_spectrum(ram, spectrum);
    spectrum->cpu.pc = ENGINE_START;
}

void open_engine_adopt(Game *game)
{
    if (!game_abilities(game)->can_move_to_open)
        return;
    const Wording original = game->wording;
    wording_set_defaults(&game->wording);
    memcpy(game->wording.text[WORDING_TITLE], original.text[WORDING_TITLE],
           sizeof original.text[WORDING_TITLE]);
    game->levels.pace = ORIGINAL_PACE;
    game->engine = ENGINE_OPEN;
}

uint16_t open_engine_tick_address(const Memory *memory)
{
    return ENGINE_AT_TICK;
}

const EngineNames open_engine_names = {
    .tape = N_("Tape on the open engine"),
    .own_loader = N_("Game on the open engine, from a tape with its own loader"),
    .recording = N_("Recording of a game on the open engine"),
    .snapshot = N_("Snapshot of a game on the open engine"),
};

static gboolean recognise(const Memory *memory)
{
    return engine_version_in(memory->bytes) >= ENGINE_FORMAT_VERSION;
}

static gboolean read_parts(const Memory *memory, Game *game, Locks *locks, GError **error)
{
    g_autoptr(Ram) ram = ram_from_memory(memory);
    g_autoptr(GArray) carried = chunks_new();
    return open_engine_read(ram, game, locks, carried, error);
}

const EngineOps open_engine_ops = {
    OPEN_ENGINE_OPS,    .recognise = recognise, .read = read_parts,
    .has_chunks = true, .needs_no_rom = true,
};
