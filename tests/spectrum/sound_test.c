#include "program.h"
#include "spectrum/beeper.h"

#include <math.h>

enum { RATE = 44100 };

/* Flips the speaker every 13 `count` + 32 T-states, give or take the ULA. */
static Spectrum *square_wave(uint8_t count)
{
    return PROGRAM(0x8000, 0xEE, 0x10, 0xD3, 0xFE, 0x06, count, 0x10, 0xFE, 0x18, 0xF6);
}

static double strength(const int16_t *samples, int count, double hertz)
{
    double real = 0, imaginary = 0;
    for (int i = 0; i < count; i++) {
        double windowed = samples[i] * (1 - cos(2 * G_PI * i / count));
        real += windowed * cos(2 * G_PI * hertz * i / RATE);
        imaginary += windowed * sin(2 * G_PI * hertz * i / RATE);
    }
    return hypot(real, imaginary) / count;
}

TEST(beeper, gives_the_same_samples_however_they_are_read_and_does_not_drift)
{
    enum { FRAMES = 70 };
    static int16_t whole[3 * RATE], pieces[3 * RATE];
    g_autoptr(Spectrum) first = square_wave(200), second = square_wave(200);
    g_autoptr(Beeper) one = beeper_new(RATE), other = beeper_new(RATE);
    spectrum_run_frames(first, &(Peripherals){.beeper = one}, FRAMES);
    size_t count = beeper_read(one, whole, G_N_ELEMENTS(whole)), taken = 0;
    g_assert_cmpuint(count, ==, spectrum_time(first) * RATE / SPECTRUM_HZ);
    for (int frame = 0; frame < FRAMES; frame++) {
        spectrum_run_frame(second, &(Peripherals){.beeper = other});
        taken += beeper_read(other, pieces + taken, RATE);
    }
    g_assert_cmpuint(taken, ==, count);
    for (size_t i = 0; i < count; i++)
        g_assert_cmpint(abs(whole[i] - pieces[i]), <=, 1);
    g_assert_cmpfloat(strength(whole, RATE / 8, SPECTRUM_HZ / (2 * (13 * 200 + 32.0))), >, 3000);
}

TEST(beeper, a_high_note_has_no_aliases)
{
    enum { HALF_PERIOD = 175, HERTZ = SPECTRUM_HZ / (2 * HALF_PERIOD), COUNT = 4096 };
    g_autoptr(Beeper) beeper = beeper_new(RATE);
    int16_t samples[COUNT];
    for (int edge = 0; beeper_available(beeper) < COUNT; edge++) {
        beeper_set_level(beeper, edge & 1);
        beeper_advance(beeper, HALF_PERIOD);
    }
    beeper_read(beeper, samples, COUNT);
    double note = strength(samples, COUNT, HERTZ);
    g_assert_cmpfloat(note, >, 5000);
    g_assert_cmpfloat(strength(samples, COUNT, RATE - 3 * HERTZ), <, note / 1000);
    g_assert_cmpfloat(strength(samples, COUNT, 5 * HERTZ - RATE), <, note / 1000);
}

TEST(beeper, a_speaker_that_stays_up_is_silent)
{
    g_autoptr(Spectrum) spectrum = PROGRAM(0x8000, 0x76);
    g_autoptr(Beeper) beeper = beeper_new(RATE);
    int16_t samples[RATE / 4];
    spectrum->speaker = true;
    spectrum_run_frame(spectrum, &(Peripherals){.beeper = beeper});
    for (size_t count = beeper_read(beeper, samples, G_N_ELEMENTS(samples)); count--;)
        g_assert_cmpint(samples[count], ==, 0);

    spectrum->speaker = false;
    spectrum_run_frames(spectrum, &(Peripherals){.beeper = beeper}, 15);
    beeper_read(beeper, samples, G_N_ELEMENTS(samples));
    g_assert_cmpint(samples[40], <, -10000);
    g_assert_cmpint(samples[G_N_ELEMENTS(samples) - 1], ==, 0);
}
