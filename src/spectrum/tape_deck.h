/* SPDX-License-Identifier: 0BSD
 * A tape player. Its motor runs while the Spectrum is listening: it starts when the ROM's loader or
 * one like it does, and stops where the tape says so. */
#pragma once

#include "spectrum/pulses.h"
#include "spectrum/spectrum.h"

typedef enum {
    /* Blocks that the ROM's loader asks for arrive at once. Other loaders get pulses. */
    TAPE_LOAD_FAST,
    TAPE_LOAD_PULSES
} TapeLoading;

/* Takes over `tape`. */
TapeDeck *tape_deck_new(PulseSource *tape, TapeLoading loading);

void tape_deck_free(TapeDeck *deck);
#if __STDC_HOSTED__
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TapeDeck, tape_deck_free)
#endif

/* How much of the tape has passed, from 0 to 1. */
double tape_deck_progress(const TapeDeck *deck);

/* Whether the Spectrum has come to the tape's end. */
bool tape_deck_has_ended(const TapeDeck *deck);

/* Whether a loader has listened since this was last asked. */
bool tape_deck_was_wanted(TapeDeck *deck);

/* Stops the motor until a loader listens again. */
void tape_deck_pause(TapeDeck *deck);

/* The rest is for the machine. This starts the motor, unless the tape has ended. */
void tape_deck_play(TapeDeck *deck);

/* Moves on by `tstates` or to the next edge, whichever is sooner, and returns how far that was. */
uint32_t tape_deck_advance(TapeDeck *deck, uint32_t tstates);
bool tape_deck_level(const TapeDeck *deck);

/* The ULA's port was read, by the instruction before the program counter. */
void tape_deck_notice_read(TapeDeck *deck, const Spectrum *spectrum);

/* Winds past the next block and returns its bytes, if it is one that may be loaded at once. */
const uint8_t *tape_deck_take_block(TapeDeck *deck, size_t *length);
