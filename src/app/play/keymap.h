/* The computer's keys, by where they are on the keyboard, whatever is printed on them. */
#pragma once

#include "app/keycodes.h"
#include "playtest/controls.h"

typedef enum { LAYOUT_MODERN, LAYOUT_ORIGINAL } KeyLayout;

/* The user's choice. */
KeyLayout keymap_layout(void);

/* For an X or Wayland key code; all zeros for a key that the game does not use. */
Input keymap_input(KeyLayout layout, guint keycode);

/* The key code where an American keyboard has this Spectrum key. */
guint keymap_keycode(SpectrumKey key);
