/* SPDX-License-Identifier: 0BSD
 * The ROM's loading routine, which is at the same addresses in Sinclair's ROM and in OpenSE. */
#pragma once

#include "spectrum/spectrum.h"

/* Where it first waits for an edge. Every way in, from 0556 to 0562, comes here. */
enum { ROM_LOADER_LISTENS = 0x056C };

/* Whether the ROM that is paged in has it. */
bool rom_loader_is_in(const Spectrum *spectrum);

/* With the program counter at ROM_LOADER_LISTENS: does the routine's whole job if the deck will
 * give its next block at once, and otherwise starts the tape. */
void rom_loader_serve(Spectrum *spectrum, TapeDeck *deck);
