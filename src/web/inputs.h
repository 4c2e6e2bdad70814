/* SPDX-License-Identifier: 0BSD
 * What a key or a button of the page means, as one number: a SpectrumKey, or one of these. */
#pragma once

#include "spectrum/keyboard.h"

typedef enum {
    /* In the order of the Controls' bits. */
    INPUT_LEFT = KEY_COUNT,
    INPUT_RIGHT,
    INPUT_VIEW_LEFT,
    INPUT_VIEW_RIGHT
} PageInput;

/* A touch on the picture is a key that does nothing in play, and so is any key elsewhere. */
#define KEY_LEFT_SIDE KEY_B
#define KEY_RIGHT_SIDE KEY_CAPS
