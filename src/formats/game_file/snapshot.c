#include "formats/game_file/private.h"

#include "engine/layout.h"
#include "formats/engines/recognise.h"
#include "formats/shared_parts.h"
#include "formats/snapshots/snapshot.h"
#include "rules/memory_map.h"
#include <glib/gi18n.h>

/* A tick may play several messages, each of many seconds. */
enum { SETTLE_SECONDS = 30 };

static int count_differences(const EngineOps *engine, const Memory *a, const Memory *b)
{
    City first, second;
    engine_read_city(engine, a, &first);
    engine_read_city(engine, b, &second);
    int count = 0;
    for (size_t i = 0; i < sizeof(City); i++)
        count += __builtin_popcount(((uint8_t *)&first)[i] ^ ((uint8_t *)&second)[i]);
    return count;
}

/* While an ant moves, its bit is out of the city. Running on to the end of the tick puts it back.
 * The ROM may not be the one that the snapshot was taken with, so what comes of that is believed
 * only if it mends no more than that ant's old and new bits. An engine with chunks has no use for a
 * ROM, and may be half way through many doors and flips. */
static gboolean settle(Memory *memory, Spectrum *spectrum, const EngineOps *engine, GError **error)
{
    uint16_t tick = engine->tick_address(memory);
    bool is_in_basic = spectrum->cpu.pc < RAM_START && spectrum->cpu.iff1 &&
                       (engine->has_basic || spectrum->cpu.interrupt_mode != 2);
    if (is_in_basic || spectrum->cpu.pc == tick)
        return TRUE;
    static const Rom absent;
    if (!engine->needs_no_rom && memcmp(&spectrum->rom, &absent, sizeof absent) == 0) {
        const Rom *rom = rom_default(error);
        if (!rom)
            return FALSE;
        spectrum_set_rom(spectrum, rom);
    }
    const uint16_t *rests = engine->rests;
    const bool has_rested = spectrum_run(
        spectrum, NULL,
        STOPS(tick, rests[0], rests[1], rests[2], engine->has_chunks ? ENGINE_AT_TURN : tick),
        (uint64_t)SETTLE_SECONDS * SPECTRUM_HZ);
    const Memory *settled = (const Memory *)spectrum->memory;
    if (engine->has_chunks) {
        g_autoptr(Ram) rested = ram_from_spectrum(spectrum);
        if (has_rested)
            *memory = rested->memory;
        return TRUE;
    }
    int mended = count_differences(engine, memory, settled);
    if (mended == 1 || mended == 2) {
        memcpy(memory->bytes + ADDRESS_OBJECTS, settled->bytes + ADDRESS_OBJECTS,
               OBJECT_COUNT * sizeof(Object));
        memcpy(memory->bytes + ADDRESS_CITY, settled->bytes + ADDRESS_CITY, sizeof(City));
    }
    return TRUE;
}

GameFile *game_file_from_snapshot(GBytes *bytes, GError **error)
{
    g_autoptr(Spectrum) spectrum = g_new0(Spectrum, 1);
    if (!snapshot_read(bytes, spectrum, error))
        return NULL;
    g_autoptr(Ram) ram = ram_from_spectrum(spectrum);
    Memory *memory = &ram->memory;
    const EngineOps *engine = engine_recognise(memory);
    if (!engine) {
        g_set_error_literal(error, GAME_FILE_ERROR, GAME_FILE_ERROR_NOT_THE_GAME,
                            _("it is a Spectrum snapshot, but not of Ant Attack"));
        return NULL;
    }
    if (!settle(memory, spectrum, engine, error))
        return NULL;
    return game_file_derived(engine->has_chunks
                                 ? game_file_from_ram(ram, NULL, error)
                                 : game_file_from_memory(memory, engine, "", NULL, error),
                             g_strdup(_(engine->names->snapshot)));
}
