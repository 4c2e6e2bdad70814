/* SPDX-License-Identifier: 0BSD
 * The 128K's sound chip, an AY-3-8912, as the Z80 sees it. Its counters cannot be read back, so
 * they are not part of the machine: ay_synth.h runs them while someone listens. */
#pragma once

#include "spectrum/base.h"

enum { AY_CHANNELS = 3 };

typedef enum {
    AY_TONE_PERIODS = 0, /* fine then coarse, for each channel */
    AY_NOISE_PERIOD = 6,
    AY_MIXER,   /* set bits turn off: three tones, three noises; then the ports' ways */
    AY_VOLUMES, /* for each channel: 0-15, or AY_USES_ENVELOPE */
    AY_ENVELOPE_PERIOD = 11, /* fine then coarse */
    AY_ENVELOPE_SHAPE = 13,
    AY_PORT_A,
    AY_PORT_B,
    AY_REGISTERS
} AyRegister;

enum { AY_USES_ENVELOPE = 0x10 };

typedef struct {
    uint64_t envelope_began; /* the spectrum_time() of the last write to the shape */
    uint8_t registers[AY_REGISTERS];
    uint8_t selected; /* from AY_REGISTERS up, the chip does not answer */
} Ay;

/* These use the selected register. `time` is a spectrum_time(). */
void ay_write(Ay *ay, uint8_t value, uint64_t time);
uint8_t ay_read(const Ay *ay);
