/* SPDX-License-Identifier: 0BSD
 * Each edge adds a windowed sinc to a buffer of differences; reading sums them with a slight leak,
 * which takes out the DC. */
#include "spectrum/beeper.h"

static const double cutoff = 0.42; /* of the sample rate */
static const double full_turn = 6.283185307179586;
static const float leak = 0.998f;
static const float full_scale = 20000;
static const float chip_channel_level = 0.3f; /* beside the ULA's */

/* By its series, as there may be no libm. */
static double cosine_of_turns(double turns)
{
    const double x = full_turn * (turns - (int)turns);
    double sum = 0, term = 1;
    for (int power = 2; power <= 36; power += 2) {
        sum += term;
        term *= -x * x / (power * (power - 1));
    }
    return sum;
}

static void make_kernel(float taps[BEEPER_TAPS], double phase)
{
    double total = 0;
    for (int i = 0; i < BEEPER_TAPS; i++) {
        double x = i + 1 - phase - BEEPER_TAPS / 2.0;
        double blackman = 0.42 + 0.5 * cosine_of_turns(x / BEEPER_TAPS) +
                          0.08 * cosine_of_turns(2 * x / BEEPER_TAPS);
        double sinc = x == 0 ? cutoff : cosine_of_turns(cutoff * x - 0.25) / (full_turn * x);
        taps[i] = blackman * sinc;
        total += taps[i];
    }
    for (int i = 0; i < BEEPER_TAPS; i++)
        taps[i] /= total;
}

void beeper_init(Beeper *beeper, double sample_rate)
{
    for (int phase = 0; phase <= BEEPER_PHASES; phase++)
        make_kernel(beeper->kernel[phase], (double)phase / BEEPER_PHASES);
    beeper_set_rate(beeper, sample_rate);
    beeper_set_clock(beeper, SPECTRUM_HZ);
}

void beeper_set_rate(Beeper *beeper, double sample_rate)
{
    beeper->sample_rate = sample_rate;
}

void beeper_set_clock(Beeper *beeper, uint32_t hz)
{
    beeper->samples_per_tstate = beeper->sample_rate / hz;
}

size_t beeper_available(const Beeper *beeper)
{
    return beeper->present;
}

static void forget(Beeper *beeper, size_t count)
{
    const size_t kept = beeper_available(beeper) - count + BEEPER_TAPS;
    memmove(beeper->changes, beeper->changes + count, kept * sizeof(float));
    memset(beeper->changes + kept, 0, count * sizeof(float));
    beeper->present -= count;
}

static void make_room(Beeper *beeper, uint32_t tstates)
{
    if (beeper->present + tstates * beeper->samples_per_tstate > BEEPER_CAPACITY)
        forget(beeper, beeper_available(beeper));
}

static void add_edge(Beeper *beeper, uint32_t tstates_ahead, float change)
{
    const double fine =
        (beeper->present + tstates_ahead * beeper->samples_per_tstate) * BEEPER_PHASES;
    const uint32_t whole = fine, sample = whole / BEEPER_PHASES, phase = whole % BEEPER_PHASES;
    const float late = change * (float)(fine - whole), early = change - late;
    float added[BEEPER_TAPS];
    for (size_t i = 0; i < BEEPER_TAPS; i++)
        added[i] = early * beeper->kernel[phase][i] + late * beeper->kernel[phase + 1][i];
    for (size_t i = 0; i < BEEPER_TAPS; i++)
        beeper->changes[sample + i] += added[i];
}

void beeper_set_level(Beeper *beeper, float level)
{
    /* Whatever level it finds at first is silence, not a click. */
    if (beeper->has_level && level != beeper->level)
        add_edge(beeper, 0, level - beeper->level);
    beeper->level = level;
    beeper->has_level = true;
}

void beeper_advance(Beeper *beeper, uint32_t tstates)
{
    make_room(beeper, tstates);
    beeper->present += tstates * beeper->samples_per_tstate;
}

static void add_chip_edge(Beeper *beeper, uint32_t tstates_ahead, float change)
{
    add_edge(beeper, tstates_ahead, chip_channel_level * change);
}

void beeper_advance_with_chip(Beeper *beeper, const Ay *ay, uint64_t from, uint32_t tstates)
{
    make_room(beeper, tstates);
    ay_synth_play(&beeper->chip, ay, from, tstates, add_chip_edge, beeper);
    beeper_advance(beeper, tstates);
}

size_t beeper_read(Beeper *beeper, int16_t *samples, size_t count)
{
    count = MIN(count, beeper_available(beeper));
    float sum = beeper->sum;
    for (size_t i = 0; i < count; i++) {
        sum = sum * leak + beeper->changes[i];
        samples[i] = CLAMP(sum * full_scale, INT16_MIN, INT16_MAX);
    }
    /* Before it decays into denormals, which are slow. */
    beeper->sum = __builtin_fabsf(sum * full_scale) < 0.5f ? 0 : sum;
    forget(beeper, count);
    return count;
}
