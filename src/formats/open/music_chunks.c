#include "formats/open/music_chunks.h"

#include "formats/music/banks.h"
#include "formats/music/pt3.h"
#include "game/tune_choices.h"

static const char player_tag[TAG_SIZE] = "PLAY", tune_tag[TAG_SIZE] = "TUNE",
                  choices_tag[TAG_SIZE] = "CUES";

/* The choices are a byte for each TuneUse, and then one for each rescue. */
enum { CHOICES_SIZE = TUNE_USE_COUNT + RESCUE_MAX_COUNT, STORED_TUNE_OF_GAME = 0xFF };

static void add(Chunks *chunks, const char tag[TAG_SIZE], uint8_t flags, uint8_t bank, Module bytes)
{
    Chunk chunk = {.flags = flags, .bytes = g_bytes_new(bytes.bytes, bytes.size), .bank = bank};
    memcpy(chunk.tag, tag, TAG_SIZE);
    g_array_append_val(chunks, chunk);
}

gboolean music_chunks_add(Chunks *chunks, const Game *game, GError **error)
{
    const int count = music_count(&game->music);
    if (count == 0)
        return TRUE;
    const Levels *levels = &game->levels;
    uint8_t choices[CHOICES_SIZE];
    uint8_t cues[CUE_COUNT] = {
        [CUE_TITLE] = levels->tunes[TUNE_FOR_TITLE], [CUE_ENDING] = levels->tunes[TUNE_FOR_ENDING]};
    for (TuneUse use = 0; use < TUNE_USE_COUNT; use++)
        choices[use] = levels->tunes[use];
    for (int rescue = 0; rescue < RESCUE_MAX_COUNT; rescue++) {
        const int choice = rescue_tune(&levels->rescues[rescue]);
        choices[TUNE_USE_COUNT + rescue] = choice == TUNE_OF_GAME ? STORED_TUNE_OF_GAME : choice;
        cues[CUE_FIRST_RESCUE + rescue] = levels_tune_in(levels, rescue);
    }
    Module modules[TUNE_MAX_COUNT];
    for (int tune = 0; tune < count; tune++)
        modules[tune] = music_module(&game->music, tune);
    g_auto(MusicBanks) banks = {0};
    if (!music_banks_lay(&banks, modules, count, cues, error))
        return FALSE;
    for (int bank = 0; bank < RAM_BANK_COUNT && banks.players[bank]; bank++)
        add(chunks, player_tag, CHUNK_WHOLE | CHUNK_DERIVED, ram_bank_numbers[bank],
            module_of_bytes(banks.players[bank]));
    for (int tune = 0; tune < count; tune++)
        add(chunks, tune_tag, CHUNK_WHOLE, banks.banks[tune], modules[tune]);
    add(chunks, choices_tag, 0, 0, (Module){choices, sizeof choices});
    return TRUE;
}

static bool is_tune(const Chunk *chunk)
{
    return memcmp(chunk->tag, tune_tag, TAG_SIZE) == 0;
}

bool music_chunks_include(const Chunk *chunk)
{
    return is_tune(chunk) || memcmp(chunk->tag, choices_tag, TAG_SIZE) == 0;
}

static ChunksReading read_choices(const Chunk *chunk, Game *game)
{
    if (!chunk)
        return music_count(&game->music) > 0 ? CHUNKS_DAMAGED : CHUNKS_READ;
    const Module stored = module_of_bytes(chunk->bytes);
    if (stored.size < CHOICES_SIZE)
        return CHUNKS_DAMAGED;
    Levels *levels = &game->levels;
    for (TuneUse use = 0; use < TUNE_USE_COUNT; use++)
        levels->tunes[use] = stored.bytes[use];
    for (int rescue = 0; rescue < RESCUE_MAX_COUNT; rescue++) {
        const uint8_t choice = stored.bytes[TUNE_USE_COUNT + rescue];
        if (choice != STORED_TUNE_OF_GAME)
            rescue_set_tune(&levels->rescues[rescue], choice);
    }
    return levels_highest_tune(levels) > music_count(&game->music) ? CHUNKS_DAMAGED
           : stored.size > CHOICES_SIZE                            ? CHUNKS_FROM_LATER_RELEASE
                                                                   : CHUNKS_READ;
}

ChunksReading music_chunks_read(const Chunks *chunks, Game *game)
{
    for (guint i = 0; i < chunks->len; i++) {
        const Module module = module_of_bytes(chunks_at(chunks, i)->bytes);
        if (is_tune(chunks_at(chunks, i)) &&
            !(pt3_check(module, NULL, NULL) &&
              music_set(&game->music, music_count(&game->music), module, NULL)))
            return CHUNKS_DAMAGED;
    }
    return read_choices(chunks_find(chunks, choices_tag), game);
}
