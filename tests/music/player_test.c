/* The values here are worked out from the trackers' manuals. In table 2, C-4 has the period 418. */
#include "formats/music/pt3.h"
#include "music/modules.h"
#include "spectrum/beeper.h"
#include "support/test.h"

enum { C1 = 0x50, C4 = C1 + 36, D4 = C4 + 2, B8 = C1 + 95, REST = 0xC0, DONE = 0xD0 };
enum { TONE_A = AY_TONE_PERIODS, TONE_C = 4, VOLUME_A = AY_VOLUMES };

#define EXPECT(parts, which, ...)                                                                  \
    expect(parts, which, (const int[]){__VA_ARGS__},                                               \
           sizeof((const int[]){__VA_ARGS__}) / sizeof(int))

/* A period is read from both of its registers. */
static void expect(ModuleParts parts, int which, const int *values, size_t count)
{
    g_autoptr(GBytes) bytes = test_module(parts);
    g_autoptr(GError) error = NULL;
    pt3_check(module_of_bytes(bytes), NULL, &error);
    g_assert_no_error(error);
    g_autoptr(Spectrum) jukebox = jukebox_new(module_of_bytes(bytes));
    for (size_t i = 0; i < count; i++) {
        const ChipFrame frame = test_play_frame(jukebox, NULL);
        const bool is_word = which < AY_NOISE_PERIOD || which == AY_ENVELOPE_PERIOD;
        g_assert_cmpint(frame.registers[which] | (is_word ? frame.registers[which + 1] << 8 : 0),
                        ==, values[i]);
    }
}

#define IN_A(...) .table = 2, .tracks[0] = BYTES(__VA_ARGS__)

TEST(player, lines_keep_the_tempo_and_loop)
{
    const ModuleParts parts = {.tempo = 2, IN_A(C4, 0xB1, 2, D4, 0xB1, 1, 0x09, REST, 1)};
    EXPECT(parts, TONE_A, 418, 418, 372, 372, 372, 372, 372, 418, 372, 372);
    EXPECT(parts, VOLUME_A, 15, 15, 15, 15, 15, 15, 0, 15);
}

TEST(player, each_channel_has_its_own_registers)
{
    const ModuleParts parts = {IN_A(DONE), .tracks[2] = BYTES(0xC9, D4)};
    EXPECT(parts, TONE_C, 372);
    EXPECT(parts, VOLUME_A + 2, 9);
    EXPECT(parts, VOLUME_A, 0);
    EXPECT(parts, AY_MIXER, 0x20);
}

TEST(player, the_version_and_table_choose_the_periods)
{
    static const int lowest[][2] = {{0xC21, 0xC22}, {0xEF8, 0xEF8}, {0xD3E, 0xD10}, {0xCDA, 0xCDA}};
    for (int table = 0; table < PT3_NOTE_TABLE_COUNT; table++)
        for (int is_new = 0; is_new < 2; is_new++)
            EXPECT(((ModuleParts){is_new ? '4' : '3', table, .tracks[0] = BYTES(C1)}), TONE_A,
                   lowest[table][is_new]);
    EXPECT(((ModuleParts){.table = 1, .tracks[0] = BYTES(C1 + 23)}), TONE_A, 0x3FD);
}

TEST(player, the_version_chooses_the_volumes)
{
    ModuleParts parts = {'4', IN_A(0xB1, 3, 0xC8, C4),
                         .sample = BYTES(2, 3, TONE(15), TONE(3), TONE(1))};
    EXPECT(parts, VOLUME_A, 8, 1, 0);
    parts.version = '5';
    EXPECT(parts, VOLUME_A, 8, 2, 1);
}

TEST(player, a_sample_shifts_its_tone_and_may_keep_the_sum)
{
    const ModuleParts parts = {IN_A(0xB1, 9, C4),
                               .sample = BYTES(3, 4, 1, 0x8F, 1, 0, 1, 0xCF, 2, 0, 1, 0x8F, 0xFC,
                                               0xFF, 1, 0xCF, 0xFF, 0xFF)};
    EXPECT(parts, TONE_A, 419, 420, 416, 419, 418, 417);
}

TEST(player, a_sample_fades_as_far_as_it_can)
{
    EXPECT(((ModuleParts){IN_A(0xB1, 9, C4), .sample = BYTES(0, 1, 0x81, 0x83, 0, 0)}), VOLUME_A, 2,
           1, 0, 0);
    EXPECT(((ModuleParts){IN_A(0xB1, 9, C4), .sample = BYTES(0, 1, 0xC1, 0x8D, 0, 0)}), VOLUME_A,
           14, 15, 15);
}

TEST(player, noise_is_the_patterns_plus_the_samples)
{
    const ModuleParts parts = {IN_A(0xB1, 3, C4), .tracks[1] = BYTES(DONE, 0x2A, DONE, DONE),
                               .sample = BYTES(0, 1, 3 << 1 | 1, 0x3F, 0, 0)};
    EXPECT(parts, AY_NOISE_PERIOD, 3, 16, 19, 3);
    EXPECT(parts, AY_MIXER, 1);
}

TEST(player, an_ornament_loops_and_stays_within_the_notes)
{
    EXPECT(((ModuleParts){IN_A(0xB1, 9, 0x41, C4), .ornament = BYTES(1, 3, 12, 2, 0xA0)}), TONE_A,
           209, 372, 0xD10, 372);
    EXPECT(((ModuleParts){IN_A(B8, 0x41, B8), .ornament = BYTES(0, 1, 5)}), TONE_A, 13, 13);
}

TEST(player, offsets_start_a_sample_or_ornament_part_way)
{
    const ModuleParts parts = {IN_A(0xB1, 9, 0x41, 0x03, 0x04, C4, 1, 2),
                               .sample = BYTES(0, 3, TONE(15), TONE(9), TONE(4)),
                               .ornament = BYTES(0, 2, 0, 2)};
    EXPECT(parts, VOLUME_A, 4, 15, 9);
    EXPECT(parts, TONE_A, 372, 418, 372);
}

TEST(player, a_slide_steps_after_each_delay)
{
    EXPECT(((ModuleParts){IN_A(0xB1, 5, 0x01, C4, 2, 0xFD, 0xFF, C4)}), TONE_A, 418, 418, 415, 415,
           412, 418, 418, 418);
}

TEST(player, a_slide_with_no_delay_steps_once_from_version_7)
{
    ModuleParts parts = {IN_A(0xB1, 9, 0x01, C4, 0, 5, 0)};
    EXPECT(parts, TONE_A, 418, 418, 418);
    parts.version = '7';
    EXPECT(parts, TONE_A, 418, 423, 423);
}

TEST(player, a_portamento_stops_at_its_note_from_either_side)
{
    EXPECT(((ModuleParts){IN_A(C4, 0xB1, 5, 0x02, D4, 1, 0, 0, 20, 0, 0x02, C4, 1, 0, 0, 23, 0)}),
           TONE_A, 418, 418, 398, 378, 372, 372, 372, 395, 418, 418);
}

TEST(player, a_portamento_goes_on_from_a_slide_from_version_6)
{
    ModuleParts parts = {IN_A(0xB1, 3, 0x01, C4, 1, 10, 0, 0x02, C4, 1, 0, 0, 20, 0)};
    EXPECT(parts, TONE_A, 418, 428, 438, 448, 428, 418);
    parts.version = '5';
    EXPECT(parts, TONE_A, 418, 428, 438, 418, 418, 418);
}

TEST(player, a_gate_turns_the_sound_off_and_on)
{
    EXPECT(((ModuleParts){IN_A(0xB1, 9, 0x05, C4, 2, 1)}), VOLUME_A, 15, 15, 0, 15, 15, 0);
}

TEST(player, the_envelope_starts_once_and_slides)
{
    const ModuleParts parts = {IN_A(0xB1, 3, 0xBD, 1, 4, 0x08, C4, 1, 2, 0, 0xB0, DONE),
                               .sample = BYTES(0, 2, 0, 0x8F, 0, 0, 0x1F << 1, 0x8F, 0, 0)};
    EXPECT(parts, AY_ENVELOPE_SHAPE, 12, NOT_WRITTEN, NOT_WRITTEN);
    EXPECT(parts, AY_ENVELOPE_PERIOD, 260, 261, 264, 265);
    EXPECT(parts, VOLUME_A, 31, 31, 31, 15);
    EXPECT(((ModuleParts){IN_A(0x1A, 0, 9, 2, C4)}), AY_ENVELOPE_SHAPE, 10);
}

TEST(player, our_tunes_sound_in_every_channel_and_are_cheap)
{
    for (OwnTune tune = 0; tune < OWN_TUNE_COUNT; tune++) {
        Pt3Length length;
        g_assert_true(pt3_check(own_tune_module(tune), &length, NULL));
        g_assert_cmpint(length.frames - length.loop_frame, >, 35 * PT3_FRAMES_PER_SECOND);
        g_autoptr(Spectrum) jukebox = jukebox_new(own_tune_module(tune));
        unsigned cost = 0;
        int sounding[AY_CHANNELS] = {0};
        for (int i = 0; i < length.frames; i++) {
            const ChipFrame frame = test_play_frame(jukebox, &cost);
            for (int channel = 0; channel < AY_CHANNELS; channel++)
                sounding[channel] += frame.registers[AY_VOLUMES + channel] > 0;
        }
        g_assert_cmpuint(cost, <=, MUSIC_MOST_TSTATES);
        for (int channel = 0; channel < AY_CHANNELS; channel++)
            g_assert_cmpint(sounding[channel], >, length.frames / 3);
    }
}

TEST(player, the_jukebox_is_heard_at_the_notes_pitch)
{
    enum { RATE = 48000, MIDDLE_C_HZ = 265 };
    g_autoptr(GBytes) bytes = test_module((ModuleParts){IN_A(0xB1, 99, C4)});
    g_autoptr(Spectrum) jukebox = jukebox_new(module_of_bytes(bytes));
    g_autoptr(Beeper) beeper = beeper_new(RATE);
    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(int16_t));
    while (samples->len < RATE + RATE / 5) {
        jukebox_play_frame(jukebox, beeper);
        beeper_append(beeper, samples);
    }
    int waves = 0;
    for (guint i = samples->len - RATE; i < samples->len; i++)
        waves +=
            g_array_index(samples, int16_t, i - 1) < 0 && g_array_index(samples, int16_t, i) >= 0;
    g_assert_cmpint(ABS(waves - MIDDLE_C_HZ), <=, 1);
}
