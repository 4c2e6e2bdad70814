/* The loudspeaker: turns the ULA's edges into band-limited mono samples with no DC. It hears only
 * the time for which it is plugged in, so restoring a machine or skipping frames makes no gap, and
 * it keeps the fraction of a sample between runs, so nothing drifts. */
#pragma once

#include "spectrum/spectrum.h"

Beeper *beeper_new(double sample_rate);
void beeper_free(Beeper *beeper);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Beeper, beeper_free)

/* Samples for each second of the Spectrum's time. It may change between any two runs: slightly, to
 * follow a sound device's clock, or greatly, for slow motion. */
void beeper_set_rate(Beeper *beeper, double sample_rate);

size_t beeper_available(const Beeper *beeper);

/* Takes up to `count` samples and returns how many. Those not taken pile up. */
size_t beeper_read(Beeper *beeper, int16_t *samples, size_t count);

/* For the machine: the level from now on, between 0 and 1; and moving on. */
void beeper_set_level(Beeper *beeper, float level);
void beeper_advance(Beeper *beeper, uint32_t tstates);
