#include "formats/open/open_engine.h"

#include "engine/image.h"
#include "formats/open/features.h"
#include "formats/open/game_chunks.h"
#include "formats/shared_parts.h"
#include "game/abilities.h"
#include "game/font.h"
#include <glib/gi18n.h>

enum { ORIGINAL_PACE = 7 };

int open_engine_version(const EngineSignature *signature)
{
    return memcmp(signature->magic, ENGINE_MAGIC, sizeof signature->magic) == 0 ? signature->version
                                                                                : 0;
}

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

/* The smallest regions come first, so that the directory and the messages leave the largest whole.
 */
static EngineHeader new_header(Features features)
{
    static const uint16_t shared_areas[] = {MAP_TILES, MAP_CODE, MAP_FRONT};
    EngineHeader header = {open_engine_signature()};
    Region *region = header.room;
    *region++ = plain_region(MAP_TILE_PICTURES + MAP_TILE_PICTURES_SIZE, ENGINE_HEADER);
    for (size_t i = 0; i < G_N_ELEMENTS(shared_areas); i++)
        for (const LinkedArea *area = engine_builds[features]; area->address; area++)
            if (area->address == shared_areas[i])
                *region++ = plain_region(area->address + area->size, area->end);
    *region = (Region){PLACE_SPARE_BITS, two_bytes(0), two_bytes(SPARE_BITS_SIZE)};
    return header;
}

static void install_code(Memory *memory, Features features)
{
    for (const LinkedArea *area = engine_builds[features]; area->address; area++)
        memcpy(memory->bytes + area->address, area->bytes, area->size);
    for (size_t code = ' '; code < LETTER_FIRST_GRAPHIC; code++)
        memcpy(memory->bytes + MAP_FONT + (code - ' ') * FONT_GLYPH_SIZE, font_glyph(code),
               FONT_GLYPH_SIZE);
    *store_header(memory) = new_header(features);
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

Ram *open_engine_lay(const Game *game, const Chunks *carried, GError **error)
{
    g_autoptr(GArray) chunks = game_chunks_new(game, carried, error);
    if (!chunks)
        return NULL;
    g_autoptr(Ram) ram = g_new0(Ram, 1);
    ram->bank_count = RAM_BANK_COUNT;
    install_code(&ram->memory, features_of(game));
    engine_write_city(&ram->memory, &game->cities[0]);
    write_fixed_chunks(&ram->memory, chunks);
    return store_write(ram, chunks, error) ? g_steal_pointer(&ram) : NULL;
}

gboolean open_engine_measure(const Game *game, const Chunks *carried, Room *room, GError **error)
{
    const EngineHeader header = new_header(features_of(game));
    g_autoptr(GArray) chunks = game_chunks_new(game, carried, error);
    return chunks && store_measure(&header, chunks, room, error);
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
    g_autoptr(GArray) chunks = store_read(ram);
    const ChunksReading reading = chunks ? game_chunks_read(chunks, game, carried) : CHUNKS_DAMAGED;
    if (reading == CHUNKS_FROM_LATER_RELEASE)
        locks->all = _("this game has parts that only a later release of Formicary can edit");
    return reading != CHUNKS_DAMAGED || fail_damaged(error);
}

static gboolean check_message_changes(const Chunks *chunks, const Game *game, GError **error)
{
    const Chunk *chunk = game_chunks_find(chunks, CHUNK_MESSAGES);
    uint8_t old[MESSAGE_BANK_SIZE] = {0};
    const size_t size = chunk ? MIN(g_bytes_get_size(chunk->bytes), sizeof old) : 0;
    if (size > 0)
        memcpy(old, g_bytes_get_data(chunk->bytes, NULL), size);
    return messages_check_changes(old, &game->messages, error);
}

/* It goes by the directory alone, since the code may be another release's. */
static gboolean edit_ram(Ram *ram, const Game *game, GameParts parts, GError **error)
{
    g_autoptr(GArray) chunks = store_read(ram);
    if (!chunks)
        return fail_damaged(error);
    if (parts & PART_MESSAGES && !check_message_changes(chunks, game, error))
        return FALSE;
    game_chunks_edit(chunks, game, parts);
    if (parts & (PART_MESSAGES | PART_BLOCKS) && !store_write(ram, chunks, error))
        return FALSE;
    write_fixed_chunks(&ram->memory, chunks);
    if (parts & PART_CITY)
        engine_write_city(&ram->memory, &game->cities[0]);
    return TRUE;
}

gboolean open_engine_edit(Spectrum *spectrum, const Game *game, GameParts parts, GError **error)
{
    Memory *memory = (Memory *)spectrum->memory;
    if (open_version_1_ops.recognise(memory))
        return engine_write_game(&open_version_1_ops, memory, game, parts, error);
    g_autoptr(Ram) ram = ram_from_spectrum(spectrum);
    if (!edit_ram(ram, game, parts, error))
        return FALSE;
    ram_to_spectrum(ram, spectrum);
    return TRUE;
}

uint16_t open_engine_messages_address(const Memory *memory)
{
    if (open_version_1_ops.recognise(memory))
        return ADDRESS_MESSAGES;
    const size_t directory = two_bytes_value(store_header(memory)->directory);
    const Piece *pieces = (const Piece *)(memory->bytes + MIN(directory, ADDRESS_CITY));
    return MIN(two_bytes_value(pieces[CHUNK_MESSAGES].region.address), ADDRESS_CITY);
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
    return open_engine_version(&store_header(memory)->signature) >= ENGINE_FORMAT_VERSION;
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
