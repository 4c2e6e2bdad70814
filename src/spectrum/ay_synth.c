/* SPDX-License-Identifier: 0BSD */
#include "spectrum/ay_synth.h"

enum {
    VOLUME_COUNT = 16,
    LOUDEST = VOLUME_COUNT - 1,
    /* Shorter periods are above 22 kHz, and are heard as a level half way up. */
    SHORTEST_AUDIBLE_PERIOD = 5,
    NOISE_TAP = 3,
    NOISE_TOP_BIT = 16
};

enum { SHAPE_HOLD = 1, SHAPE_ALTERNATE = 2, SHAPE_ATTACK = 4, SHAPE_CONTINUE = 8 };

/* The three tones come first. */
typedef enum { SOURCE_NOISE = AY_CHANNELS, SOURCE_ENVELOPE, SOURCE_COUNT } Source;

/* The steps of a real chip are not the data sheet's 3 dB. These follow Matthew Westcott's
 * measurements. */
static const float amplitudes[VOLUME_COUNT] = {0,      0.014f, 0.020f, 0.029f, 0.042f, 0.062f,
                                               0.085f, 0.137f, 0.169f, 0.265f, 0.353f, 0.450f,
                                               0.570f, 0.687f, 0.848f, 1};

/* What the registers ask for. */
typedef struct {
    uint32_t periods[SOURCE_COUNT]; /* in ticks */
    bool is_heard[SOURCE_COUNT];
    bool has_envelope;
    uint8_t without_tone, without_noise; /* a bit for each channel */
    /* By the set of channels that are high: their fixed volumes, and their share of the envelope.
     */
    float steady[1 << AY_CHANNELS], enveloped[1 << AY_CHANNELS];
    uint8_t shape;
} Patch;

static uint32_t period_at(const Ay *ay, AyRegister fine)
{
    return MAX(ay->registers[fine] | ay->registers[fine + 1] << 8, 1);
}

static Patch patch_of(const Ay *ay)
{
    Patch patch = {.periods = {[SOURCE_NOISE] = 2 * MAX(ay->registers[AY_NOISE_PERIOD], 1),
                               [SOURCE_ENVELOPE] = 2 * period_at(ay, AY_ENVELOPE_PERIOD)},
                   .shape = ay->registers[AY_ENVELOPE_SHAPE]};
    for (int i = 0; i < AY_CHANNELS; i++) {
        const uint8_t volume = ay->registers[AY_VOLUMES + i], off = ay->registers[AY_MIXER] >> i;
        const bool has_tone = volume && !(off & 1);
        patch.periods[i] = period_at(ay, AY_TONE_PERIODS + 2 * i);
        patch.is_heard[i] = has_tone && patch.periods[i] >= SHORTEST_AUDIBLE_PERIOD;
        const bool has_noise = volume && !(off >> AY_CHANNELS & 1),
                   has_envelope = volume & AY_USES_ENVELOPE;
        const float gain = has_tone && !patch.is_heard[i] ? 0.5f : 1;
        patch.is_heard[SOURCE_NOISE] |= has_noise;
        patch.is_heard[SOURCE_ENVELOPE] = patch.has_envelope |= has_envelope;
        patch.without_tone |= !patch.is_heard[i] << i;
        patch.without_noise |= !has_noise << i;
        for (int others = 0; others < 1 << i; others++) {
            patch.steady[others | 1 << i] =
                patch.steady[others] + (has_envelope ? 0 : gain * amplitudes[volume & LOUDEST]);
            patch.enveloped[others | 1 << i] = patch.enveloped[others] + (has_envelope ? gain : 0);
        }
    }
    return patch;
}

static bool shape_repeats(uint8_t shape)
{
    return (shape & (SHAPE_CONTINUE | SHAPE_HOLD)) == SHAPE_CONTINUE;
}

static int envelope_volume(uint8_t shape, uint32_t steps)
{
    const bool attacks = shape & SHAPE_ATTACK, alternates = shape & SHAPE_ALTERNATE;
    if (steps >= VOLUME_COUNT && !shape_repeats(shape))
        return (shape & SHAPE_CONTINUE) && attacks != alternates ? LOUDEST : 0;
    const bool rises = attacks != (alternates && (steps & VOLUME_COUNT));
    return (rises ? steps : ~steps) & LOUDEST;
}

static inline float level_of(const AySynth *synth, const Patch *patch)
{
    unsigned high = patch->without_tone;
    for (int i = 0; i < AY_CHANNELS; i++)
        high |= (synth->tones[i].rounds & 1) << i;
    high &= synth->noise_bits & 1 ? patch->without_noise : ~0u;
    if (!patch->has_envelope)
        return patch->steady[high];
    return patch->steady[high] +
           patch->enveloped[high] *
               amplitudes[envelope_volume(patch->shape, synth->envelope.rounds)];
}

static AyCounter *counter_of(AySynth *synth, Source source)
{
    return source == SOURCE_NOISE      ? &synth->noise
           : source == SOURCE_ENVELOPE ? &synth->envelope
                                       : &synth->tones[source];
}

/* A counter that is already past a new, shorter period comes round at the next tick. */
static uint32_t ticks_left(const AyCounter *counter, uint32_t period)
{
    return counter->ticks < period ? period - counter->ticks : 1;
}

static inline void come_round(AySynth *synth, Source source, uint32_t rounds)
{
    counter_of(synth, source)->rounds += rounds;
    if (source != SOURCE_NOISE)
        return;
    /* Up to fourteen new bits depend on none but the old ones. */
    uint32_t bits = synth->noise_bits ^ 1;
    for (uint32_t count; rounds; rounds -= count) {
        count = MIN(rounds, NOISE_TOP_BIT + 1 - NOISE_TAP);
        const uint32_t fresh = (bits ^ bits >> NOISE_TAP) & ((1u << count) - 1);
        bits = bits >> count | fresh << (NOISE_TOP_BIT + 1 - count);
    }
    synth->noise_bits = bits ^ 1;
}

/* Where the envelope would be, had its period never changed. */
static void place_envelope(AySynth *synth, const Ay *ay, uint32_t period, uint64_t time)
{
    const uint64_t ticks = time / AY_TICK_TSTATES - MIN(ay->envelope_began, time) / AY_TICK_TSTATES;
    const uint64_t steps = ticks / period, cycle = 2 * VOLUME_COUNT;
    synth->envelope = (AyCounter){ticks % period, steps < cycle ? steps : cycle + steps % cycle};
    synth->envelope_began = ay->envelope_began;
}

static inline void tell_level(AySynth *synth, const Patch *patch, uint32_t tstates, AyEdge edge,
                              Beeper *listener)
{
    const float level = level_of(synth, patch);
    if (level != synth->level)
        edge(listener, tstates, level - synth->level);
    synth->level = level;
}

void ay_synth_play(AySynth *synth, const Ay *ay, uint64_t from, uint32_t tstates, AyEdge edge,
                   Beeper *listener)
{
    Patch patch = patch_of(ay);
    if (from != synth->time || ay->envelope_began != synth->envelope_began)
        place_envelope(synth, ay, patch.periods[SOURCE_ENVELOPE], from);
    if (synth->envelope.rounds >= VOLUME_COUNT && !shape_repeats(patch.shape)) {
        synth->envelope.rounds = VOLUME_COUNT;
        patch.is_heard[SOURCE_ENVELOPE] = false;
    }
    synth->time = from + tstates;
    tell_level(synth, &patch, 0, edge, listener);

    const uint32_t lead = from % AY_TICK_TSTATES, end = (lead + tstates) / AY_TICK_TSTATES;
    uint32_t due[SOURCE_COUNT]; /* the tick at which each next comes round */
    for (Source source = 0; source < SOURCE_COUNT; source++) {
        const uint32_t period = patch.periods[source];
        due[source] = ticks_left(counter_of(synth, source), period);
        if (!patch.is_heard[source] && due[source] <= end) {
            const uint32_t rounds = 1 + (end - due[source]) / period;
            come_round(synth, source, rounds);
            due[source] += rounds * period;
        }
    }
    for (;;) {
        uint32_t next = UINT32_MAX;
#pragma GCC unroll 5
        for (Source source = 0; source < SOURCE_COUNT; source++)
            next = MIN(next, due[source]);
        if (next > end)
            break;
#pragma GCC unroll 5
        for (Source source = 0; source < SOURCE_COUNT; source++)
            if (due[source] == next) {
                come_round(synth, source, 1);
                due[source] += patch.periods[source];
            }
        tell_level(synth, &patch, next * AY_TICK_TSTATES - lead, edge, listener);
    }
    for (Source source = 0; source < SOURCE_COUNT && end; source++)
        counter_of(synth, source)->ticks = patch.periods[source] - (due[source] - end);
}
