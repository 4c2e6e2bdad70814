/* SPDX-License-Identifier: 0BSD
 * The loudspeaker: turns the edges of the ULA and the sound chip into band-limited mono samples
 * with no DC. It hears only the time for which it is plugged in, so restoring a machine or skipping
 * frames makes no gap, and it keeps the fraction of a sample between runs, so nothing drifts. */
#pragma once

#include "spectrum/ay_synth.h"
#include "spectrum/spectrum.h"

enum {
    BEEPER_CAPACITY = 1 << 16, /* in samples, which must be more than a frame makes */
    BEEPER_TAPS = 32,
    BEEPER_PHASES = 64
};

struct Beeper {
    float kernel[BEEPER_PHASES + 1][BEEPER_TAPS];
    float changes[BEEPER_CAPACITY + BEEPER_TAPS];
    double present; /* in samples from the first that is unread */
    double sample_rate, samples_per_tstate;
    float level, sum;
    bool has_level;
    AySynth chip;
};

/* `beeper` must be all zeros. */
void beeper_init(Beeper *beeper, double sample_rate);

#if __STDC_HOSTED__
Beeper *beeper_new(double sample_rate);
void beeper_free(Beeper *beeper);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Beeper, beeper_free)

/* Reads all that there is onto the end of an array of int16_t. */
void beeper_append(Beeper *beeper, GArray *samples);
#endif

/* Samples for each second of the Spectrum's time. It may change between any two runs: slightly, to
 * follow a sound device's clock, or greatly, for slow motion. */
void beeper_set_rate(Beeper *beeper, double sample_rate);

size_t beeper_available(const Beeper *beeper);

/* Takes up to `count` samples and returns how many. Those not taken pile up, and are all dropped
 * when there would be more than BEEPER_CAPACITY. */
size_t beeper_read(Beeper *beeper, int16_t *samples, size_t count);

/* For the machine: its T-states in a second; the ULA's level from now on, between 0 and 1; and
 * moving on, with or without a sound chip. `from` is a spectrum_time(). */
void beeper_set_clock(Beeper *beeper, uint32_t hz);
void beeper_set_level(Beeper *beeper, float level);
void beeper_advance(Beeper *beeper, uint32_t tstates);
void beeper_advance_with_chip(Beeper *beeper, const Ay *ay, uint64_t from, uint32_t tstates);
