#include "formats/music/banks.h"

#include "engine/image.h"
#include "formats/errors.h"
#include "formats/little_endian.h"
#include "formats/music/pt3.h"
#include "formats/music/tables.h"
#include "formats/two_bytes.h"
#include "game/levels.h"
#include <glib/gi18n.h>
#include <zlib.h>

enum { PLAYER_SIZE = MUSIC_PLAYER_END - MUSIC_INDEX, MOST_TABLES = 2 * TUNE_MAX_COUNT };
enum { FIRST_KEPT_SLIDE_VERSION = 6, FIRST_SINGLE_STEP_VERSION = 7 };

G_STATIC_ASSERT(PLAYER_SIZE + 2 * sizeof(TablePage) + TUNE_MAX_SIZE <= BANK_SIZE);
G_STATIC_ASSERT((int)TUNE_MAX_COUNT == MUSIC_MOST_TUNES);
G_STATIC_ASSERT(CUE_COUNT - CUE_FIRST_RESCUE == RESCUE_MAX_COUNT);

typedef struct {
    TablePage tables[MOST_TABLES];
    size_t table_count, modules_size;
} Bank;

static size_t player_size(const Bank *bank)
{
    return PLAYER_SIZE + bank->table_count * sizeof(TablePage);
}

/* Returns the high byte of its address. Tunes share a table where they can. */
static uint8_t add_table(Bank *bank, TablePage table)
{
    size_t index = 0;
    while (index < bank->table_count && memcmp(&bank->tables[index], &table, sizeof table) != 0)
        index++;
    bank->tables[index] = table;
    bank->table_count = MAX(bank->table_count, index + 1);
    return MUSIC_PLAYER_END / sizeof table + index;
}

/* The entry's address counts from the bank's first module. */
static bool add_tune(Bank *bank, Module module, TuneEntry *entry)
{
    const size_t tables_before = bank->table_count;
    entry->periods_page = add_table(bank, tune_periods(module));
    entry->volumes_page = add_table(bank, tune_volumes(module));
    if (player_size(bank) + bank->modules_size + module.size > BANK_SIZE) {
        bank->table_count = tables_before;
        return false;
    }
    entry->module = two_bytes(bank->modules_size);
    entry->keeps_slide = pt3_version(module) >= FIRST_KEPT_SLIDE_VERSION;
    entry->least_delay = pt3_version(module) >= FIRST_SINGLE_STEP_VERSION;
    bank->modules_size += module.size;
    return true;
}

static GBytes *player_of(const Bank *bank, const MusicIndex *index)
{
    const LinkedArea *code = player_builds[0];
    uint8_t *bytes = g_malloc0(player_size(bank));
    memcpy(bytes, code->bytes, code->size);
    memcpy(bytes, index, sizeof *index);
    memcpy(bytes + PLAYER_SIZE, bank->tables, bank->table_count * sizeof(TablePage));
    return g_bytes_new_take(bytes, player_size(bank));
}

static uint32_t stamp_of(const Module *modules, int count)
{
    uLong crc = crc32(0, player_builds[0]->bytes, player_builds[0]->size);
    for (int tune = 0; tune < count; tune++)
        crc = crc32(crc, modules[tune].bytes, modules[tune].size);
    return crc;
}

gboolean music_banks_lay(MusicBanks *laid, const Module *modules, int count,
                         const uint8_t cues[CUE_COUNT], GError **error)
{
    g_autofree Bank *banks = g_new0(Bank, RAM_BANK_COUNT);
    MusicIndex index = {0};
    little_endian_put(index.stamp, sizeof index.stamp, stamp_of(modules, count));
    for (int tune = 0; tune < count; tune++) {
        int bank = 0;
        while (bank < RAM_BANK_COUNT && !add_tune(&banks[bank], modules[tune], &index.tunes[tune]))
            bank++;
        if (bank == RAM_BANK_COUNT) {
            g_set_error(error, GAME_FILE_ERROR, GAME_FILE_ERROR_NO_ROOM,
                        _("none of a 128K Spectrum’s banks has room left for tune %d"), tune + 1);
            return FALSE;
        }
        laid->banks[tune] = index.tunes[tune].bank = ram_bank_numbers[bank];
    }
    for (TuneEntry *entry = index.tunes; entry < index.tunes + count; entry++)
        entry->module = two_bytes(MUSIC_INDEX + player_size(&banks[ram_bank_index(entry->bank)]) +
                                  two_bytes_value(entry->module));
    for (int cue = 0; cue < CUE_COUNT; cue++)
        if (cues[cue] > 0 && cues[cue] <= count)
            index.cues[cue] = offsetof(MusicIndex, tunes) + (cues[cue] - 1) * sizeof(TuneEntry);
    for (int bank = 0; bank < RAM_BANK_COUNT; bank++)
        if (banks[bank].modules_size > 0)
            laid->players[bank] = player_of(&banks[bank], &index);
    return TRUE;
}

void music_banks_clear(MusicBanks *banks)
{
    for (int bank = 0; bank < RAM_BANK_COUNT; bank++)
        g_clear_pointer(&banks->players[bank], g_bytes_unref);
}

void music_banks_carry_on(Spectrum *to, const Spectrum *from)
{
    if (from->model != SPECTRUM_128K)
        return;
    const MusicIndex *index = (const MusicIndex *)spectrum_bank_const(to, MUSIC_FIRST_BANK);
    const MusicIndex *before = (const MusicIndex *)spectrum_bank_const(from, MUSIC_FIRST_BANK);
    if (memcmp(index->stamp, before->stamp, sizeof index->stamp) != 0)
        return;
    to->ay = from->ay;
    for (const TuneEntry *tune = index->tunes; tune < index->tunes + TUNE_MAX_COUNT && tune->bank;
         tune++)
        memcpy(spectrum_bank(to, tune->bank) + sizeof *index,
               spectrum_bank_const(from, tune->bank) + sizeof *index, PLAYER_SIZE - sizeof *index);
}
