/* SPDX-License-Identifier: 0BSD
 * This release's engine, as SDCC built it. Unlike layout.h, none of this is the tape format. */
#pragma once

#include "engine/map.h"

typedef struct {
    uint16_t address, size;
    const uint8_t *bytes;
} EngineSegment;

/* Every part of memory that is the engine's to use, with zeros where it has no code. The list ends
 * with an empty one. */
extern const EngineSegment engine_segments[];

/* A checksum of the segments. */
extern const uint8_t engine_build[4];
