/* SPDX-License-Identifier: 0BSD
 * This release's engine and loader, as SDCC built them. None of this is the tape format. */
#pragma once

#include "engine/map.h"

typedef struct {
    uint16_t address, size;
    const uint8_t *bytes;
    uint16_t end; /* of the area that it begins */
} LinkedArea;

/* Each is an area of map.h. The list ends with one at address 0. */
extern const LinkedArea engine_areas[];

/* One area, at TAPE_LOADER. loader.s says what must follow it. */
extern const LinkedArea loader_areas[];
