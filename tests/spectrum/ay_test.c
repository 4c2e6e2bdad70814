#include "program.h"
#include "spectrum/beeper.h"

#include <dlfcn.h>

enum { RATE = 44100 };

static void set(Ay *ay, AyRegister which, uint8_t value, uint64_t time)
{
    ay->selected = which;
    ay_write(ay, value, time);
}

static void ignore_edge(Beeper *listener, uint32_t tstates, float change)
{
}

static float level_after(AySynth *synth, const Ay *ay, uint32_t tstates)
{
    ay_synth_play(synth, ay, synth->time, tstates, ignore_edge, NULL);
    return synth->level;
}

/* The data sheet's pictures, four ramps of each. */
TEST(ay, each_envelope_has_its_shape)
{
    static const char *const shapes[] = {"\\___", "\\___", "\\___",    "\\___", "/___",   "/___",
                                         "/___",  "/___",  "\\\\\\\\", "\\___", "\\/\\/", "\\---",
                                         "////",  "/---",  "/\\/\\",   "/___"};
    enum { PERIOD = 3, STEP_TSTATES = 2 * PERIOD * AY_TICK_TSTATES };
    Ay ay = {.registers = {[AY_MIXER] = 0x3F, [AY_ENVELOPE_PERIOD] = PERIOD}};
    AySynth synth = {0};
    float levels[16];
    for (int volume = 0; volume < 16; volume++) {
        set(&ay, AY_VOLUMES, volume, 0);
        levels[volume] = level_after(&synth, &ay, AY_TICK_TSTATES);
        g_assert_true(volume ? levels[volume] > levels[volume - 1] : levels[0] == 0);
    }
    set(&ay, AY_VOLUMES, AY_USES_ENVELOPE, 0);
    for (int shape = 0; shape < 16; shape++) {
        set(&ay, AY_ENVELOPE_SHAPE, shape, synth.time);
        for (int step = 0; step < 64; step++) {
            const char ramp = shapes[shape][step / 16];
            const int volume = ramp == '/'    ? step % 16
                               : ramp == '\\' ? 15 - step % 16
                                              : 15 * (ramp == '-');
            g_assert_cmpfloat(level_after(&synth, &ay, STEP_TSTATES - 1), ==, levels[volume]);

            /* One that starts to listen only now, as after a rewind, hears the same. */
            AySynth late = {0};
            ay_synth_play(&late, &ay, synth.time, 0, ignore_edge, NULL);
            g_assert_cmpfloat(late.level, ==, levels[volume]);
            level_after(&synth, &ay, 1);
        }
    }
}

TEST(ay, the_noise_repeats_after_131071_steps)
{
    enum { STEPS = (1 << 17) - 1, STEP_TSTATES = 2 * AY_TICK_TSTATES };
    const Ay heard = {.registers = {[AY_MIXER] = 0x37, [AY_VOLUMES] = 15}}, silent = {0};
    AySynth synth = {0}, unheard = {0};
    int high = 0;
    for (int step = 1; step <= STEPS; step++) {
        high += level_after(&synth, &heard, STEP_TSTATES) > 0;
        g_assert_true((synth.noise_bits == 0) == (step == STEPS));
        if (step % 1000 == 0) {
            level_after(&unheard, &silent, 1000 * STEP_TSTATES);
            g_assert_cmphex(unheard.noise_bits, ==, synth.noise_bits);
        }
    }
    g_assert_cmpint(high, ==, 1 << 16);
}

/* As a tune would: mostly low notes, and a new envelope now and then. */
static void change_at_random(Ay *ay, GRand *random, uint64_t time)
{
    for (AyRegister which = 0; which <= AY_ENVELOPE_SHAPE; which++) {
        const bool is_tone = which < AY_NOISE_PERIOD, is_coarse = is_tone && which % 2;
        if (g_rand_int_range(random, 0, 4) == 0)
            set(ay, which,
                is_coarse || which == AY_ENVELOPE_PERIOD + 1
                    ? g_rand_int_range(random, 0, 5) / 3
                    : g_rand_int_range(random, is_tone ? 8 : 0, 256),
                time);
    }
}

TEST(ay, sounds_alike_however_it_is_cut_up)
{
    enum { FRAMES = 50 };
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    g_autoptr(Spectrum) whole = PROGRAM(0x8000, 0xEE, 0x10, 0xD3, 0xFE, 0x10, 0xFE, 0x18, 0xF8);
    spectrum_set_model(whole, SPECTRUM_128K);
    g_autoptr(Spectrum) pieces = spectrum_copy(whole);
    g_autoptr(Beeper) one = beeper_new(RATE), other = beeper_new(RATE);
    for (int frame = 0; frame < FRAMES; frame++) {
        change_at_random(&whole->ay, random, spectrum_time(whole));
        pieces->ay = whole->ay;
        spectrum_run_frame(whole, &(Peripherals){.beeper = one});
        while (pieces->frames < whole->frames) {
            const uint32_t budget = g_rand_int_range(random, 1, 300);
            spectrum_run(pieces, &(Peripherals){.beeper = other}, NO_STOPS,
                         MIN(budget, spectrum_frame_left(pieces)));
        }
    }
    static int16_t first[RATE], second[RATE];
    const size_t count = beeper_read(one, first, RATE);
    g_assert_cmpuint(count, ==, spectrum_time(whole) * RATE / spectrum_hz(whole));
    g_assert_cmpuint(beeper_read(other, second, RATE), ==, count);
    int loudest = 0;
    for (size_t i = 0; i < count; i++) {
        g_assert_cmpint(abs(first[i] - second[i]), <=, 2);
        loudest = MAX(loudest, abs(first[i]));
    }
    /* More than the beeper alone can make, and short of clipping. */
    g_assert_cmpint(loudest, >, 17000);
    g_assert_cmpint(loudest, <, INT16_MAX);
}

TEST(ay, a_tone_too_high_to_hear_is_a_level_half_way_up)
{
    const Ay ay = {.registers = {1, [AY_MIXER] = 0x3E, [AY_VOLUMES] = 15}};
    AySynth synth = {0};
    for (int tick = 0; tick < 4; tick++)
        g_assert_cmpfloat(level_after(&synth, &ay, AY_TICK_TSTATES), ==, 0.5f);
}

/* The start of Ayumi's state, as its header has it. */
typedef struct {
    struct {
        int numbers[7];
        double pans[2];
    } channels[AY_CHANNELS];
    int numbers[8];
    const double *levels;
    double step, x;
    struct {
        double coefficients[4], latest[4];
    } left;
    double rest[4096];
} AyumiState;

#define AYUMI(name, ...) ((void (*)(__VA_ARGS__))dlsym(library, "ayumi_" #name))

static void tell_ayumi(void *library, AyumiState *state, const Ay *ay, bool restarts)
{
    const uint8_t *r = ay->registers;
    for (size_t i = 0; i < AY_CHANNELS; i++) {
        AYUMI(set_pan, AyumiState *, int, double, int)(state, i, 0, false);
        AYUMI(set_tone, AyumiState *, int, int)(state, i, r[2 * i] | r[2 * i + 1] << 8);
        AYUMI(set_volume, AyumiState *, int, int)(state, i, r[AY_VOLUMES + i]);
        AYUMI(set_mixer, AyumiState *, int, int, int, int)
        (state, i, r[AY_MIXER] >> i, r[AY_MIXER] >> (3 + i), r[AY_VOLUMES + i] >> 4);
    }
    AYUMI(set_noise, AyumiState *, int)(state, r[AY_NOISE_PERIOD]);
    AYUMI(set_envelope, AyumiState *, int)
    (state, r[AY_ENVELOPE_PERIOD] | r[AY_ENVELOPE_PERIOD + 1] << 8);
    if (restarts)
        AYUMI(set_envelope_shape, AyumiState *, int)(state, r[AY_ENVELOPE_SHAPE]);
}

/* Ayumi is set to eight ticks for each of its samples, and keeps the levels of the last four. The
 * two differ in their measurements of the sixteen volumes, by up to 0.11 of a channel, so it is
 * lent ours. It runs an envelope in 32 half steps, so a period changes only as a shape begins. */
TEST(ay, ayumi_has_the_same_level_at_every_eighth_tick)
{
    enum { TICKS = 8, CHANGES = 2000, SAMPLES = 200 };
    g_autofree char *path = test_real_path("ayumi.so");
    if (!path)
        return;
    void *library = dlopen(path, RTLD_NOW);
    g_assert_nonnull(library);
    g_autofree AyumiState *state = g_new0(AyumiState, 1);
    ((int (*)(AyumiState *, int, double, int))dlsym(library, "ayumi_configure"))(state, false,
                                                                                 64.0 * RATE, RATE);
    double levels[32];
    for (int i = 0; i < 32; i++) {
        const Ay steady = {.registers = {[AY_MIXER] = 0x3F, [AY_VOLUMES] = i / 2}};
        levels[i] = level_after(&(AySynth){0}, &steady, 0);
        g_assert_cmpfloat_with_epsilon(levels[i], state->levels[i], 0.11);
    }
    state->levels = levels;

    g_autoptr(GRand) random = g_rand_new_with_seed(9);
    Ay ay = {.registers = {9, 0, 9, 0, 9}};
    AySynth synth = {0};
    for (int change = 0; change < CHANGES; change++) {
        const Ay before = ay;
        change_at_random(&ay, random, synth.time);
        const bool restarts = ay.envelope_began == synth.time;
        if (!restarts)
            memcpy(ay.registers + AY_ENVELOPE_PERIOD, before.registers + AY_ENVELOPE_PERIOD, 2);
        tell_ayumi(library, state, &ay, restarts);
        for (int sample = 0; sample < SAMPLES; sample++) {
            AYUMI(process, AyumiState *)(state);
            const float ours = level_after(&synth, &ay, TICKS * AY_TICK_TSTATES);
            g_assert_cmpfloat_with_epsilon(ours, state->left.latest[3], 1e-5);
        }
    }
    dlclose(library);
}
