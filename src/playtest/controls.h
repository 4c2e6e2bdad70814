/* What a player means by an arrow key or a pad's button, as the Spectrum keys that do it. */
#pragma once

#include "spectrum/keyboard.h"

typedef enum {
    CONTROL_LEFT = 1 << 0,
    CONTROL_RIGHT = 1 << 1,
    CONTROL_VIEW_LEFT = 1 << 2,
    CONTROL_VIEW_RIGHT = 1 << 3,
    CONTROL_REWIND = 1 << 4,
    CONTROL_FAST_FORWARD = 1 << 5
} Controls;

/* What is held down: keys that are the same in every game, and controls. */
typedef struct {
    KeySet keys;
    Controls controls;
} Input;

static inline Input input_merge(Input a, Input b)
{
    return (Input){a.keys | b.keys, a.controls | b.controls};
}

/* The keys to hold for `input`, given the game's Tweak bits. */
KeySet controls_held_keys(Input input, uint8_t tweaks);

/* The key to tap for controls that have just been pressed, given the view that is showing. */
KeySet controls_tapped_keys(Controls pressed, int view);
