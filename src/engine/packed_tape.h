/* SPDX-License-Identifier: 0BSD
 * Format 2 on a tape: a BASIC program with loader.s in it, and then blocks with no headers, which
 * are the machine's memory, packed. Every release keeps the blocks' form. */
#pragma once

#include "engine/chunks.h"

#define TAPE_MEMORY_START 0x5B00u
#define TAPE_LOADER 0x6000u     /* where the loader runs */
#define TAPE_LOADER_END 0x6200u /* no block loads below this */

/* The game's block comes last, and loads up to FFFF. It is two streams. The second is the memory
 * from TAPE_LOADER_END on, and is unpacked in place, so it stops short of FFFF. The first is what
 * must wait in the screen's pixels meanwhile: the memory below TAPE_LOADER_END, the tail that the
 * second leaves out, and any bytes for the city's spare bits. */
#define TAPE_LOW_SIZE (TAPE_LOADER_END - TAPE_MEMORY_START)
#define TAPE_MOST_WAITING 6128u

/* Any other content is the number of a bank. These are one stream each. */
enum { CONTENT_GAME = 0, CONTENT_SCREEN = 8 };

typedef struct {
    EngineSignature signature;
    uint8_t content;
    uint8_t blocks_before; /* of this game's packed ones */
} BlockHeading;
