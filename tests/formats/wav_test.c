#include "engine/layout.h"
#include "formats/audio/cassette.h"
#include "formats/audio/wav.h"
#include "formats/disk.h"
#include "formats/little_endian.h"
#include "formats/samples.h"
#include "formats/tape/pulses.h"
#include "support/city_in_memory.h"
#include "support/machine.h"
#include "support/test.h"
#include <math.h>
#include <sndfile.h>
#include <unistd.h>

enum { WAV_HEADER = 44, OUR_RATE = 44100 };

/* How a cassette and a sound card spoil the signal. */
typedef struct {
    int rate, bits, channels;
    bool is_float, is_inverted;
    float gain, right_gain, hiss, hum, offset;
    float speed, wow, drift;
    float bass_cut, treble_cut; /* in hertz */
} Deck;

static GBytes *wav_of(GBytes *tap)
{
    return wav_from_tape(&(Tape){tap, TAPE_TAP}, NULL);
}

/* The best that can be heard, if that is flawless. */
static GBytes *hear(GBytes *sound)
{
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(sound);
    g_autoptr(GError) error = NULL;
    g_autoptr(Cassette) cassette = cassette_new(stream, NULL, &error);
    g_assert_no_error(error);
    const Listener *best = NULL;
    for (const Listener *better; (better = cassette_listen_better(cassette));)
        best = better;
    return best && best->fault_time < 0 ? bytes_of(best->tape) : g_bytes_new(NULL, 0);
}

static void append_sample(GByteArray *out, const Deck *deck, float level)
{
    union {
        float value;
        uint32_t bits;
    } exact = {CLAMP(level, -1, 0.999f)};
    uint32_t whole = (int32_t)(exact.value * (float)(1u << (deck->bits - 1)));
    little_endian_append(out, deck->bits / 8,
                         deck->is_float ? exact.bits : whole + (deck->bits == 8 ? 128 : 0));
}

static GBytes *record(GBytes *clean, const Deck *deck)
{
    size_t count = g_bytes_get_size(clean) - WAV_HEADER;
    const uint8_t *samples = g_bytes_get_region(clean, 1, WAV_HEADER, count);
    GByteArray *out = g_byte_array_set_size(bytes_copy(clean), WAV_HEADER);
    little_endian_put(out->data + 20, 2, deck->is_float ? 3 : 1);
    little_endian_put(out->data + 22, 2, deck->channels);
    little_endian_put(out->data + 24, 4, deck->rate);
    little_endian_put(out->data + 32, 2, deck->channels * deck->bits / 8);
    little_endian_put(out->data + 34, 2, deck->bits);
    little_endian_put(out->data + 40, 4, 0);
    g_autoptr(GRand) random = g_rand_new_with_seed(deck->rate);
    float smooth = 0, smoother = 0, bass = 0, seconds = 0;
    for (double at = 0; at < (double)count - 1; seconds += 1.0f / (float)deck->rate) {
        float level = (float)(samples[(size_t)at] - 128) / 128 * (deck->is_inverted ? -1.0f : 1.0f);
        float share =
            1 - expf(-6.28f * (deck->treble_cut ? deck->treble_cut : 6000) / (float)deck->rate);
        smooth += (level - smooth) * share;
        smoother += (smooth - smoother) * share;
        bass += (smoother - bass) * 6.28f * deck->bass_cut / (float)deck->rate;
        level = (smoother - bass) * (0.8f + 0.2f * sinf(seconds * 5));
        for (int channel = 0; channel < deck->channels; channel++)
            append_sample(out, deck,
                          level * (channel ? deck->right_gain : deck->gain) + deck->offset +
                              deck->hum * sinf(seconds * 314) +
                              deck->hiss * (float)g_rand_double_range(random, -1, 1));
        at += (double)OUR_RATE / deck->rate *
              (deck->speed + deck->wow * sinf(seconds * 9) + deck->drift * at / (double)count);
    }
    return g_byte_array_free_to_bytes(out);
}

static GBytes *short_tape(void)
{
    GByteArray *tape = tape_begin(TAPE_TAP);
    uint8_t code[600];
    for (size_t i = 0; i < sizeof code; i++)
        code[i] = i < 100 ? 0 : i < 200 ? 0xFF : i * i / 7;
    TapeHeader header = tape_header_new(FILE_CODE, "short", 0x8000, sizeof code);
    tape_append_file(tape, TAPE_TAP, &header, code, sizeof code);
    tape_append_block(tape, TAPE_TAP, FLAG_DATA, code + 300, 99);
    return g_byte_array_free_to_bytes(tape);
}

TEST(wav, poor_recordings_give_the_same_tape)
{
    static const Deck decks[] = {
        {8000, 8, 1, .gain = 0.7f, .speed = 1},
        {11025, 8, 1, .is_inverted = true, .gain = 0.5f, .hiss = 0.05f, .speed = 1.05f},
        {22050, 16, 2, .gain = 0.6f, .right_gain = -0.6f, .hiss = 0.1f, .speed = 0.85f,
         .drift = 0.25f},
        {22050, 16, 2, .right_gain = 0.01f, .hiss = 0.001f, .offset = 0.2f, .speed = 1.2f},
        {44100, 24, 1, .gain = 0.4f, .hiss = 0.12f, .hum = 0.2f, .speed = 1, .wow = 0.04f},
        {22050, 16, 1, .gain = 0.9f, .hiss = 0.01f, .speed = 1, .treble_cut = 1150},
        {32000, 16, 1, .is_inverted = true, .gain = 9, .hiss = 0.1f, .speed = 1, .bass_cut = 600},
        {48000, 32, 1, .is_float = true, .gain = 0.3f, .hiss = 0.05f, .speed = 1, .bass_cut = 900},
    };
    g_autoptr(GBytes) tape = short_tape(), clean = wav_of(tape);
    for (size_t i = 0; i < G_N_ELEMENTS(decks); i++) {
        g_autoptr(GBytes) wav = record(clean, &decks[i]);
        g_autoptr(GBytes) heard = hear(wav);
        if (!g_bytes_equal(heard, tape))
            g_test_fail_printf("deck %zu gave %zu bytes", i, g_bytes_get_size(heard));
    }
}

static void save_as(GBytes *wav, int format, const char *path)
{
    const size_t count = g_bytes_get_size(wav) - WAV_HEADER;
    const uint8_t *samples = g_bytes_get_region(wav, 1, WAV_HEADER, count);
    g_autofree float *levels = g_new(float, count);
    for (size_t i = 0; i < count; i++)
        levels[i] = (float)(samples[i] - 128) / 256;
    SNDFILE *file = sf_open(path, SFM_WRITE,
                            &(SF_INFO){.samplerate = OUR_RATE, .channels = 1, .format = format});
    for (size_t done = 0; done < count; done += OUR_RATE)
        g_assert_cmpint(sf_write_float(file, levels + done, MIN(count - done, OUR_RATE)), >, 0);
    sf_close(file);
}

TEST(wav, other_kinds_of_sound_file_give_the_same_tape)
{
    static const int formats[] = {
        SF_FORMAT_RF64 | SF_FORMAT_PCM_24, SF_FORMAT_WAVEX | SF_FORMAT_PCM_32,
        SF_FORMAT_WAV | SF_FORMAT_ULAW,    SF_FORMAT_AIFF | SF_FORMAT_PCM_16,
        SF_FORMAT_FLAC | SF_FORMAT_PCM_16, SF_FORMAT_OGG | SF_FORMAT_VORBIS};
    g_autoptr(GBytes) tape = short_tape(), wav = wav_of(tape);
    g_autofree char *path = test_scratch_path("sound");
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        save_as(wav, formats[i], path);
        g_autoptr(GBytes) sound = bytes_load(path), heard = hear(sound);
        assert_same_bytes(heard, tape);
        must_refuse(sound, "“short”");
    }
}

/* Some recorders put the 24 bits at the top of the slot, and some at the bottom. */
TEST(wav, with_24_bits_in_slots_of_four_bytes)
{
    g_autoptr(GBytes) tape = short_tape(), clean = wav_of(tape);
    for (int at_top = 0; at_top <= 1; at_top++) {
        g_autoptr(GBytes) wide =
            record(clean, &(Deck){48000, 32, 2, .gain = 0.5f, .right_gain = 0.5f, .hiss = 0.01f,
                                  .speed = 1});
        g_autoptr(GByteArray) array = bytes_copy(wide);
        array->data[34] = 24;
        little_endian_put(array->data + 40, 4, array->len - WAV_HEADER);
        for (uint8_t *slot = array->data + WAV_HEADER; slot < array->data + array->len; slot += 4) {
            const int32_t level = (int32_t)little_endian_get(slot, 4) / 256;
            little_endian_put(slot, 4, at_top ? level * 256 : level);
        }
        g_autoptr(GBytes) wav = bytes_of(array), heard = hear(wav);
        assert_same_bytes(heard, tape);
    }
}

TEST(wav, is_limited_by_its_minutes_and_not_its_bytes)
{
    g_autoptr(GameFile) file = sample_file(SAMPLE_OPEN);
    g_autoptr(GBytes) wav = must_build(file, NULL, TAPE_WAV);
    g_autoptr(GByteArray) array = bytes_copy(wav);
    little_endian_put(array->data + 40, 4, G_MAXINT32);
    g_autoptr(GBytes) unfinished = bytes_of(array);
    g_autofree char *path = test_scratch_path("side.wav");
    g_autoptr(GFile) location = g_file_new_for_path(path);
    bytes_save(unfinished, path);
    g_assert_cmpint(truncate(path, TAPE_SIZE_LIMIT + 1), ==, 0);
    g_autoptr(GError) error = NULL;
    g_autoptr(GameFile) heard = game_file_load(location, OPEN_STRICT, NULL, NULL, &error);
    g_assert_no_error(error);
    assert_same_bytes(game_file_tape(heard), game_file_tape(file));
    g_assert_cmpint(truncate(path, 131 * 60 * OUR_RATE), ==, 0);
    g_assert_null(game_file_load(location, OPEN_STRICT, NULL, NULL, &error));
    assert_cause(error, "130 minutes");
}

static GBytes *game_as_wav(GameFile **file)
{
    *file = sample_file(SAMPLE_OPEN);
    return must_build(*file, NULL, TAPE_WAV);
}

TEST(wav, opens_unless_it_is_cut_garbled_or_cancelled)
{
    g_autoptr(GameFile) file = NULL;
    g_autoptr(GBytes) wav = game_as_wav(&file);
    g_autoptr(GameFile) heard = test_open(wav);
    assert_same_bytes(game_file_tape(heard), game_file_tape(file));
    g_assert_false(game_file_is_tape(heard));

    g_autoptr(GBytes) cut = g_bytes_new_from_bytes(wav, 0, WAV_HEADER + 100 * OUR_RATE + 20000);
    must_refuse(cut, "ends at 1:40");
    g_autoptr(GBytes) silence = g_bytes_new_from_bytes(wav, 0, 9000);
    must_refuse(silence, "no Spectrum tape can be heard");
    g_autoptr(GByteArray) array = bytes_copy(wav);
    memset(array->data + 80 * OUR_RATE + 9000, 0x80, 2000);
    g_autoptr(GBytes) dropout = bytes_of(array);
    must_refuse(dropout, "ends at 1:20");

    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    g_autoptr(GError) error = NULL;
    g_assert_null(game_file_from_bytes(wav, OPEN_STRICT, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

TEST(wav, loads_through_the_rom)
{
    g_autoptr(GameFile) file = NULL;
    g_autoptr(GBytes) wav = game_as_wav(&file);
    size_t size;
    const uint8_t *samples = g_bytes_get_data(wav, &size);
    /* A CSW file is just the samples from each edge to the next, here as the EAR socket finds them.
     */
    static const uint8_t csw_header[32] = "Compressed Square Wave\x1A\1\1\x44\xAC\1";
    g_autoptr(GByteArray) pulses =
        g_byte_array_append(g_byte_array_new(), csw_header, sizeof csw_header);
    bool high = false;
    for (size_t i = WAV_HEADER, last = i; i < size; i++)
        if (high ? samples[i] < 0x60 : samples[i] > 0xA0) {
            bool is_long = i - last > G_MAXUINT8;
            if (is_long)
                little_endian_append(pulses, 1, 0);
            little_endian_append(pulses, is_long ? 4 : 1, i - last);
            high = !high;
            last = i;
        }
    g_autoptr(GBytes) csw = bytes_of(pulses);
    g_autoptr(TapeDeck) deck = tape_deck_new(tape_pulses_new(csw, NULL), TAPE_LOAD_PULSES);
    g_autoptr(Spectrum) spectrum = test_spectrum(TEST_ROM_OPENSE);
    const Peripherals plugged = {.tape = deck};
    g_assert_true(spectrum_type_load(spectrum, &plugged));
    g_assert_true(
        spectrum_run_to(spectrum, &plugged, ENGINE_AT_TITLE, (uint64_t)400 * SPECTRUM_HZ));
    City city;
    read_running_city(spectrum, &city);
    g_assert_cmpmem(&city, sizeof city, &game_file_game(file)->cities[0], sizeof city);
}

TEST(wav, audio2tape_hears_the_same_tape)
{
    g_autofree char *program = g_find_program_in_path("audio2tape");
    if (!program) {
        g_test_skip("audio2tape is not installed");
        return;
    }
    g_autoptr(GBytes) tape = short_tape(), wav = wav_of(tape);
    g_autofree char *in = test_scratch_path("a.wav"), *out = test_scratch_path("a.tzx");
    bytes_save(wav, in);
    g_autoptr(GSubprocess) process =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE,
                         NULL, program, in, out, NULL);
    g_assert_true(g_subprocess_wait_check(process, NULL, NULL));
    g_autoptr(GBytes) tzx = bytes_load(out),
                      heard = tape_convert(&(Tape){tzx, TAPE_TZX}, TAPE_TAP, NULL);
    assert_same_bytes(heard, tape);
}

TEST(wav, an_unknown_tzx_block_loses_nothing_and_an_endless_tape_is_refused)
{
    g_autoptr(GBytes) tape = short_tape(),
                      tzx = tape_convert(&(Tape){tape, TAPE_TAP}, TAPE_TZX, NULL);
    g_autoptr(GByteArray) array = tape_begin(TAPE_TZX);
    g_byte_array_append(array, (const uint8_t *)"\x30\1a\x4B\1\0\0\0z", 9);
    g_byte_array_append(array, g_bytes_get_region(tzx, 1, 10, 1), g_bytes_get_size(tzx) - 10);
    g_autoptr(GBytes) odd = bytes_of(array), wav = wav_from_tape(&(Tape){odd, TAPE_TZX}, NULL);
    g_autoptr(GBytes) heard = hear(wav);
    assert_same_bytes(heard, tape);

    g_byte_array_append(g_byte_array_set_size(array, 10),
                        (const uint8_t *)"\x20\xFF\xFF\x23\xFF\xFF", 6);
    g_autoptr(GBytes) endless = bytes_of(array);
    g_autoptr(GError) error = NULL;
    g_assert_null(wav_from_tape(&(Tape){endless, TAPE_TZX}, &error));
    assert_cause(error, "64 MiB");
}
