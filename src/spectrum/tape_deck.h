/* A tape player. Its motor runs while the Spectrum is listening: it starts when the ROM's loader or
 * one like it does, and stops where the tape says so. */
#pragma once

#include "spectrum/spectrum.h"
#include <libspectrum.h>

typedef enum {
    /* Blocks that the ROM's loader asks for arrive at once. Other loaders get pulses. */
    TAPE_LOAD_FAST,
    TAPE_LOAD_PULSES
} TapeLoading;

/* Takes over `tape`. formats/snapshots/library.h reads one from bytes. */
TapeDeck *tape_deck_new(libspectrum_tape *tape, TapeLoading loading);

/* Each pulse is the T-states from one edge to the next. They are copied. */
TapeDeck *tape_deck_new_pulses(const uint32_t *pulses, size_t count);

void tape_deck_free(TapeDeck *deck);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TapeDeck, tape_deck_free)

bool tape_deck_is_playing(const TapeDeck *deck);
bool tape_deck_at_end(const TapeDeck *deck);

/* How much of the tape's length has passed, from 0 to 1. */
double tape_deck_progress(TapeDeck *deck);
