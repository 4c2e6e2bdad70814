/* The open engine's first format, which is read but no longer made. Its sprites and messages are
 * where the original has them, and the rest is in one block. */
#pragma once

#include "engine/chunks.h"
#include "rules/rules.h"

enum { VERSION_1_RESCUES = 10 };

/* At ENGINE_HEADER. All bytes, so that it has no padding. */
typedef struct {
    EngineSignature signature;
    uint8_t build[4];
    Counter time;
    uint8_t rescue_count, ammo, energy, ant_period, pace, tweaks;
    Position start;
    Position ant_homes[5];
    struct {
        Position spots[4];
        uint8_t story[257];
    } rescues[VERSION_1_RESCUES];
    uint8_t blocks[128]; /* laid out as two sprite frames are */
    uint8_t word_count;
    uint8_t words[704]; /* by WordingKey, each ending with a zero */
} Version1Data;
