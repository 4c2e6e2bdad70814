/* SPDX-License-Identifier: 0BSD
 * The 40 keys and the Kempston joystick. */
#pragma once

enum { HALF_ROW_KEYS = 5, HALF_ROW_MASK = (1 << HALF_ROW_KEYS) - 1 };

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

typedef enum {
    JOYSTICK_RIGHT = 1,
    JOYSTICK_LEFT = 2,
    JOYSTICK_DOWN = 4,
    JOYSTICK_UP = 8,
    JOYSTICK_FIRE = 16
} JoystickBit;
