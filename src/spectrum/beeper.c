/* Each edge adds a windowed sinc to a buffer of differences; reading sums them with a slight leak,
 * which takes out the DC. */
#include "spectrum/beeper.h"

#include <math.h>

enum { TAPS = 32, PHASES = 64 };

static const double cutoff = 0.42; /* of the sample rate */
static const float leak = 0.998f;
static const float full_scale = 20000;

struct Beeper {
    float kernel[PHASES + 1][TAPS];
    GArray *changes; /* of float; always reaches TAPS past the present */
    double present;  /* in samples from the first that is unread */
    double samples_per_tstate;
    float level, sum;
    bool has_level;
};

static void make_kernel(float taps[TAPS], double phase)
{
    double total = 0;
    for (int i = 0; i < TAPS; i++) {
        double x = i + 1 - phase - TAPS / 2.0, turn = 2 * G_PI * x;
        double blackman = 0.42 + 0.5 * cos(turn / TAPS) + 0.08 * cos(2 * turn / TAPS);
        taps[i] = blackman * (x == 0 ? cutoff : sin(cutoff * turn) / turn);
        total += taps[i];
    }
    for (int i = 0; i < TAPS; i++)
        taps[i] /= total;
}

Beeper *beeper_new(double sample_rate)
{
    Beeper *beeper = g_new0(Beeper, 1);
    for (int phase = 0; phase <= PHASES; phase++)
        make_kernel(beeper->kernel[phase], (double)phase / PHASES);
    beeper->changes = g_array_new(FALSE, TRUE, sizeof(float));
    beeper_set_rate(beeper, sample_rate);
    beeper_advance(beeper, 0);
    return beeper;
}

void beeper_free(Beeper *beeper)
{
    g_array_unref(beeper->changes);
    g_free(beeper);
}

void beeper_set_rate(Beeper *beeper, double sample_rate)
{
    beeper->samples_per_tstate = sample_rate / SPECTRUM_HZ;
}

void beeper_advance(Beeper *beeper, uint32_t tstates)
{
    beeper->present += tstates * beeper->samples_per_tstate;
    if (beeper->changes->len < beeper_available(beeper) + TAPS)
        g_array_set_size(beeper->changes, beeper_available(beeper) + TAPS);
}

void beeper_set_level(Beeper *beeper, float level)
{
    /* Whatever level it finds at first is silence, not a click. */
    float change = beeper->has_level ? level - beeper->level : 0;
    beeper->level = level;
    beeper->has_level = true;
    if (change == 0)
        return;
    size_t sample = beeper_available(beeper);
    double fine = (beeper->present - sample) * PHASES;
    int phase = fine;
    float late = change * (fine - phase), early = change - late;
    float *changes = &g_array_index(beeper->changes, float, sample);
    for (int i = 0; i < TAPS; i++)
        changes[i] += early * beeper->kernel[phase][i] + late * beeper->kernel[phase + 1][i];
}

size_t beeper_available(const Beeper *beeper)
{
    return beeper->present;
}

size_t beeper_read(Beeper *beeper, int16_t *samples, size_t count)
{
    count = MIN(count, beeper_available(beeper));
    for (size_t i = 0; i < count; i++) {
        beeper->sum = beeper->sum * leak + g_array_index(beeper->changes, float, i);
        samples[i] = CLAMP(beeper->sum * full_scale, INT16_MIN, INT16_MAX);
    }
    if (fabsf(beeper->sum * full_scale) < 0.5f)
        beeper->sum = 0; /* before it decays into denormals, which are slow */
    g_array_remove_range(beeper->changes, 0, count);
    beeper->present -= count;
    return count;
}
