#include "music/modules.h"

#include "engine/music/index.h"
#include "formats/little_endian.h"
#include "game/tune_choices.h"

static void add_part(GByteArray *module, size_t pointer, Module part, Module otherwise)
{
    part = part.size > 0 ? part : otherwise;
    little_endian_put(module->data + pointer, sizeof(uint16_t), module->len);
    g_byte_array_append(module, part.bytes, part.size);
}

GBytes *test_module(ModuleParts parts)
{
    enum { PATTERN = PT3_POSITIONS + 2, HEADER_SIZE = PATTERN + 2 * AY_CHANNELS };
    uint8_t header[HEADER_SIZE] = {[PT3_PATTERNS] = PATTERN, [PT3_POSITIONS + 1] = 0xFF};
    g_snprintf((char *)header, PT3_TEMPO, "ProTracker 3.%c compilation of %-32s by %-33s",
               parts.version ? parts.version : '6', "A <test> & %s", "Nobody");
    header[PT3_TEMPO - 1] = parts.table;
    header[PT3_TEMPO] = MAX(parts.tempo, 1);
    header[PT3_TEMPO + 1] = 1;
    GByteArray *module = g_byte_array_append(g_byte_array_new(), header, sizeof header);
    add_part(module, PT3_SAMPLES + 2, parts.sample, BYTES(0, 1, TONE(15)));
    add_part(module, PT3_ORNAMENTS, (Module){0}, BYTES(0, 1, 0));
    add_part(module, PT3_ORNAMENTS + 2, parts.ornament, BYTES(0, 1, 0));
    for (int channel = AY_CHANNELS; channel-- > 0;) {
        uint8_t silence[UINT8_MAX + 1];
        memset(silence, 0xD0, sizeof silence);
        add_part(module, PATTERN + 2 * channel, parts.tracks[channel],
                 (Module){silence, sizeof silence});
        little_endian_append(module, 1, 0);
    }
    while (module->len < parts.padded_size)
        little_endian_append(module, 1, 0);
    return g_byte_array_free_to_bytes(module);
}

GBytes *test_busiest_module(uint8_t tempo)
{
#define LINE(note) 0x1C, 0, 40, 2, 0x41, 0xCE, 0xB1, 1, 0x25, 0x02, note, 1, 0, 0, 0xFF, 0x0F
    const Module track = BYTES(LINE(0x70), LINE(0x60), LINE(0xA0), LINE(0x50));
    return test_module((ModuleParts){.tempo = tempo,
                                     .tracks = {track, track, track},
                                     .sample = BYTES(0, 1, 0xDE, 0xEF, 1, 0),
                                     .ornament = BYTES(0, 1, 0x90)});
}

GBytes *test_own_module(OwnTune tune)
{
    return g_bytes_new_static(own_tune_module(tune).bytes, own_tune_module(tune).size);
}

void test_add_music(Game *game)
{
    static const OwnTune tunes[] = {OWN_TUNE_TITLE, OWN_TUNE_CHASE, OWN_TUNE_NIGHT,
                                    OWN_TUNE_ENDING};
    for (size_t i = 0; i < G_N_ELEMENTS(tunes); i++)
        g_assert_true(music_set(&game->music, (int)i, own_tune_module(tunes[i]), NULL));
    game->levels.tunes[TUNE_FOR_TITLE] = 1;
    game->levels.tunes[TUNE_FOR_RESCUES] = 2;
    rescue_set_tune(&game->levels.rescues[1], 3);
    game->levels.tunes[TUNE_FOR_ENDING] = 4;
}

ChipFrame chip_frame(const Spectrum *spectrum, uint64_t frame_began)
{
    ChipFrame frame;
    memcpy(frame.registers, spectrum->ay.registers, sizeof frame.registers);
    if (spectrum->ay.envelope_began < frame_began)
        frame.registers[AY_ENVELOPE_SHAPE] = NOT_WRITTEN;
    return frame;
}

ChipFrame test_play_frame(Spectrum *jukebox, unsigned *worst_cost)
{
    const uint64_t began = spectrum_time(jukebox);
    const unsigned cost = jukebox_play_frame(jukebox, NULL);
    if (worst_cost)
        *worst_cost = MAX(*worst_cost, cost);
    return chip_frame(jukebox, began);
}
