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
    uint8_t city;      /* from 1, or 0 in a game that has one */
    const char *story; /* in the work area */
} Level;

extern Level level;

extern uint8_t level_traits;

/* Also sets the pace, the tweaks, the camera and the city. What points into the work area is good
 * until the next screen or view is drawn. */
void load_level(void);

/* Brings the control bytes' spot round to one that the rescue has, and puts it in the attempt. */
void choose_spot(void);
