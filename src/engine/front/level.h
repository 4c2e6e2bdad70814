/* SPDX-License-Identifier: 0BSD
 * The settings of the rescue in hand. */
#pragma once

#include "engine/engine.h"

typedef struct {
    Attempt attempt;
    Position spots[MOST_SPOTS];
    uint8_t spots_size; /* in bytes */
    uint8_t rescue_count;
    uint8_t controls;  /* the KeyScheme that the title starts with */
    const char *story; /* in the work area */
} Level;

extern Level level;

/* Also sets the pace, the tweaks and the camera. */
void load_level(void);

/* Brings the control bytes' spot round to one that the rescue has, and puts it in the attempt. */
void choose_spot(void);
