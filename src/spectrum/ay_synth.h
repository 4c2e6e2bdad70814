/* SPDX-License-Identifier: 0BSD
 * The sound chip's tones, noise and envelope. It goes from one audible edge to the next, so silence
 * and low notes cost next to nothing. */
#pragma once

#include "spectrum/ay.h"

/* The chip's counters move once in this many T-states. */
enum { AY_TICK_TSTATES = 16 };

typedef struct {
    uint32_t ticks; /* since it last came round */
    uint32_t rounds;
} AyCounter;

/* All zeros is a chip that has just been switched on. */
typedef struct {
    uint64_t time; /* the spectrum_time() that it has reached */
    uint64_t envelope_began;
    AyCounter tones[AY_CHANNELS], noise, envelope;
    uint32_t noise_bits; /* the shift register, with its lowest bit inverted */
    float level;         /* as last told */
} AySynth;

typedef struct Beeper Beeper;

/* The output has changed by `change`, at `tstates` into the stretch. A channel is from 0 to 1. */
typedef void (*AyEdge)(Beeper *listener, uint32_t tstates, float change);

/* Plays `ay` from the spectrum_time() `from` for `tstates`, in which no register changes. `from`
 * need not follow on from the last call. */
void ay_synth_play(AySynth *synth, const Ay *ay, uint64_t from, uint32_t tstates, AyEdge edge,
                   Beeper *listener);
