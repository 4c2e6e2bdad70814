/* SPDX-License-Identifier: 0BSD
 * The 40 keys and the Kempston joystick. Hold keys by assigning a KeySet to a Spectrum's `keys`. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* In the matrix's order: five to a half-row, from address line 8 and data bit 0. */
/* clang-format off */
typedef enum {
    KEY_CAPS,  KEY_Z,   KEY_X, KEY_C, KEY_V,
    KEY_A,     KEY_S,   KEY_D, KEY_F, KEY_G,
    KEY_Q,     KEY_W,   KEY_E, KEY_R, KEY_T,
    KEY_1,     KEY_2,   KEY_3, KEY_4, KEY_5,
    KEY_0,     KEY_9,   KEY_8, KEY_7, KEY_6,
    KEY_P,     KEY_O,   KEY_I, KEY_U, KEY_Y,
    KEY_ENTER, KEY_L,   KEY_K, KEY_J, KEY_H,
    KEY_SPACE, KEY_SYM, KEY_M, KEY_N, KEY_B,
    KEY_COUNT
} SpectrumKey;
/* clang-format on */

typedef uint64_t KeySet;
#define KEY_BIT(key) ((KeySet)1 << (key))

typedef enum {
    JOYSTICK_RIGHT = 1,
    JOYSTICK_LEFT = 2,
    JOYSTICK_DOWN = 4,
    JOYSTICK_UP = 8,
    JOYSTICK_FIRE = 16
} JoystickBit;

/* "A" to "Z", "0" to "9", "CAPS", "SYM", "ENTER" and "SPACE". Reading takes either letter case. */
const char *spectrum_key_name(SpectrumKey key);
bool spectrum_key_from_name(const char *name, SpectrumKey *key);

/* The five bits that the ULA reads, low for a held key, with `rows` on the high address lines. */
uint8_t keyboard_read(KeySet keys, uint8_t rows);
