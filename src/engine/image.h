/* SPDX-License-Identifier: 0BSD
 * This release's engine and loader, as SDCC built them. None of this is the tape format. */
#pragma once

#include "engine/map.h"

typedef struct {
    uint16_t address, size;
    const uint8_t *bytes;
    uint16_t end; /* of the area that it begins */
} LinkedArea;

/* By Features: the spans of map.h, in a list that ends with one at address 0. */
extern const LinkedArea *const engine_builds[];

/* One build of one area, at TAPE_LOADER. loader.s says what must follow it. */
extern const LinkedArea *const loader_builds[];

/* Likewise the music's player, at MUSIC_INDEX. */
extern const LinkedArea *const player_builds[];
