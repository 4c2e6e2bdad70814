#include "formats/open/open_engine.h"

#include "formats/open/code.h"
#include "formats/open/features.h"
#include "formats/open/frame_chunks.h"
#include "formats/open/game_chunks.h"
#include "formats/shared_parts.h"
#include "game/abilities.h"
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
    const EngineHeader header = code_header(features);
    Room room;
    const bool fits = store_measure(&header, smaller, &room, NULL) && room.machine == SPECTRUM_48K;
    return fits ? g_steal_pointer(&smaller) : g_steal_pointer(&chunks);
}

gboolean open_engine_write_chunks(Ram *ram, const Game *game, const Chunks *carried, GError **error)
{
    g_autoptr(GArray) chunks = chunks_for(game, carried, error);
    if (!chunks || !store_write(ram, chunks, error))
        return FALSE;
    write_fixed_chunks(&ram->memory, chunks);
    const StoreRegion frames = store_region_of(&ram->memory, CHUNK_FRAMES);
    *(FrameTable *)(ram->memory.bytes + MAP_FRAME_TABLE) = frame_chunks_table(
        game, frames.place, two_bytes_value(frames.address), game_chunks_index_of_poses(chunks));
    return TRUE;
}

Ram *open_engine_lay(const Game *game, const Chunks *carried, GError **error)
{
    g_autoptr(Ram) ram = g_new0(Ram, 1);
    ram->bank_count = RAM_BANK_COUNT;
    code_install(&ram->memory, features_of(game));
    if (game_city_count(game) == 1)
        engine_write_city(&open_engine_ops, &ram->memory, &game->cities[0]);
    return open_engine_write_chunks(ram, game, carried, error) ? g_steal_pointer(&ram) : NULL;
}

/* The code that only some games need counts as theirs, so that a machine has one size. */
gboolean open_engine_measure(const Game *game, const Chunks *carried, Room *room, GError **error)
{
    const EngineHeader header = code_header(features_of(game)), least = code_header(0);
    g_autoptr(GArray) chunks = chunks_for(game, carried, error);
    if (!chunks)
        return FALSE;
    const gboolean fits = store_measure(&header, chunks, room, error);
    room->used += code_room_in(&least) - code_room_in(&header);
    room->size += code_room_in(&least) - code_room_in(&header);
    return fits;
}

gboolean open_engine_fail_damaged(GError **error)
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
    engine_read_city(&open_engine_ops, &ram->memory, &game->cities[0]);
    sprites_set_defaults(game->sprites);
    g_autoptr(GArray) chunks = store_read(ram);
    const ChunksReading reading = chunks ? game_chunks_read(chunks, game) : CHUNKS_DAMAGED;
    if (reading == CHUNKS_DAMAGED)
        return open_engine_fail_damaged(error);
    if (!game_chunks_find_unknown(chunks, carried) || reading == CHUNKS_FROM_LATER_RELEASE)
        locks->all = _("this game has parts that only a later release of Formicary can edit");
    return TRUE;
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

static void flip_figures(const Memory *memory, City *city)
{
    memory_flip_level(memory->bytes, city->columns);
}

static gboolean read_parts(const Memory *memory, Game *game, Locks *locks, GError **error)
{
    g_autoptr(Ram) ram = ram_from_memory(memory);
    g_autoptr(GArray) carried = chunks_new();
    return open_engine_read(ram, game, locks, carried, error);
}

const EngineOps open_engine_ops = {
    OPEN_ENGINE_OPS,    .recognise = recognise, .flip_figures = flip_figures,
    .read = read_parts, .has_chunks = true,     .needs_no_rom = true,
};
