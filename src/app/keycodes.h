/* The computer's keys by their place, named as on an American keyboard. The numbers are Linux's
 * event codes plus 8, which is what both X and Wayland report. */
#pragma once

#include <glib.h>

/* clang-format off */
typedef enum {
    KEYCODE_NONE,
    KEYCODE_1 = 10, KEYCODE_2, KEYCODE_3, KEYCODE_4, KEYCODE_5,
    KEYCODE_6, KEYCODE_7, KEYCODE_8, KEYCODE_9, KEYCODE_0,
    KEYCODE_BACKSPACE = 22,
    KEYCODE_Q = 24, KEYCODE_W, KEYCODE_E, KEYCODE_R, KEYCODE_T,
    KEYCODE_Y, KEYCODE_U, KEYCODE_I, KEYCODE_O, KEYCODE_P,
    KEYCODE_ENTER = 36,
    KEYCODE_A = 38, KEYCODE_S, KEYCODE_D, KEYCODE_F, KEYCODE_G,
    KEYCODE_H, KEYCODE_J, KEYCODE_K, KEYCODE_L,
    KEYCODE_GRAVE = 49, KEYCODE_LEFT_SHIFT,
    KEYCODE_Z = 52, KEYCODE_X, KEYCODE_C, KEYCODE_V, KEYCODE_B,
    KEYCODE_N, KEYCODE_M, KEYCODE_COMMA,
    KEYCODE_RIGHT_SHIFT = 62,
    KEYCODE_SPACE = 65,
    KEYCODE_F6 = 72,
    KEYCODE_KEYPAD_ENTER = 104,
    KEYCODE_UP = 111,
    KEYCODE_LEFT = 113, KEYCODE_RIGHT,
    KEYCODE_DOWN = 116,
    KEYCODE_COUNT = 256
} Keycode;
/* clang-format on */

/* The letter, digit, bracket, comma or full stop that an American keyboard has there, or else 0. */
static inline guint keycode_symbol(guint keycode)
{
    static const struct {
        Keycode first;
        const char *symbols;
    } rows[] = {{KEYCODE_1, "1234567890"},
                {KEYCODE_Q, "qwertyuiop[]"},
                {KEYCODE_A, "asdfghjkl"},
                {KEYCODE_Z, "zxcvbnm,."}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        if (keycode - rows[i].first < strlen(rows[i].symbols))
            return (guchar)rows[i].symbols[keycode - rows[i].first];
    return 0;
}
