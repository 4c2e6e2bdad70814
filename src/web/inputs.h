/* SPDX-License-Identifier: 0BSD
 * What a key or a button of the page means, as one number: a SpectrumKey, or one of these. */
#pragma once

#include "engine/direct.h"
#include "spectrum/keyboard.h"

typedef enum {
    INPUT_FIRST_ACTION = KEY_COUNT,
    /* A touch on the picture, which does nothing in play. */
    INPUT_LEFT_SIDE = INPUT_FIRST_ACTION + ACTION_COUNT,
    INPUT_RIGHT_SIDE
} PageInput;

#define INPUT(action) (INPUT_FIRST_ACTION + ACTION_##action)
