/* Spectrums for tests. */
#pragma once

#include "playtest/held_keys.h"
#include "playtest/playthrough.h"
#include "spectrum/spectrum.h"
#include "spectrum/tape_deck.h"

typedef enum { TEST_ROM_OPENSE, TEST_ROM_SINCLAIR } TestRom;

/* Without Sinclair's ROM, these mark the test as skipped and return NULL. */
const Rom *test_rom(TestRom which);

/* Just switched on. */
Spectrum *test_spectrum(TestRom which);

/* Has fast-loaded `tape`, of any format, and run until the program counter reached `address`. The
 * test fails if that takes over a minute of the Spectrum's time. */
Spectrum *test_spectrum_from_tape(TestRom which, GBytes *tape, uint16_t address);

Spectrum *test_spectrum_from_snapshot(TestRom which, GBytes *snapshot);

/* The rows, top first, of a character from 32 to 127. Any other has those of '?'. */
enum { GLYPH_HEIGHT = 8 };
const uint8_t *rom_glyph(const Rom *rom, uint8_t character);

uint16_t spectrum_pop(Spectrum *spectrum);

HeldKeys keys_to_held(KeySet keys);

static inline void playthrough_hold(Playthrough *run, KeySet keys)
{
    playthrough_hold_input(run, (Input){keys});
}

uint16_t playtest_tick_address(const Playtest *test);

/* At a tick: plays a message, and comes back there. False if it does not return. */
gboolean playtest_say(Playtest *test, int number);
