/* The computer's keys, by where they are on the keyboard, whatever is printed on them. */
#pragma once

#include "playtest/controls.h"
#include <glib.h>

typedef enum { LAYOUT_MODERN, LAYOUT_ORIGINAL } KeyLayout;

/* Linux's event codes plus 8, which is what both X and Wayland report. */
enum {
    KEYCODE_BACKSPACE = 22,
    KEYCODE_GRAVE = 49,
    KEYCODE_RIGHT_SHIFT = 62,
    KEYCODE_KEYPAD_ENTER = 104,
    KEYCODE_UP = 111,
    KEYCODE_LEFT = 113,
    KEYCODE_RIGHT = 114,
    KEYCODE_COUNT = 256
};

/* The user's choice. */
KeyLayout keymap_layout(void);

/* For an X or Wayland key code; all zeros for a key that the game does not use. */
Input keymap_input(KeyLayout layout, guint keycode);

/* The key code where an American keyboard has this Spectrum key. */
guint keymap_keycode(SpectrumKey key);
