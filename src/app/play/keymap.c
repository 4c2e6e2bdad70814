#include "app/play/keymap.h"

#include "app/settings.h"

/* The comma is where the Spectrum has SYMBOL SHIFT, next to M. Shift is not CAPS SHIFT: the game
 * has no use for it, and with Space it would break into BASIC. */
/* clang-format off */
static const uint8_t keycodes[KEY_COUNT] = {
     0, 52, 53, 54, 55,  38, 39, 40, 41, 42,  24, 25, 26, 27, 28,  10, 11, 12, 13, 14,
    19, 18, 17, 16, 15,  33, 32, 31, 30, 29,  36, 46, 45, 44, 43,  65, 59, 58, 57, 56,
};
/* clang-format on */

KeyLayout keymap_layout(void)
{
    g_autofree char *name = g_settings_get_string(fm_settings(), "key-layout");
    return g_str_equal(name, "original") ? LAYOUT_ORIGINAL : LAYOUT_MODERN;
}

guint keymap_keycode(SpectrumKey key)
{
    return keycodes[key];
}

Input keymap_input(KeyLayout layout, guint keycode)
{
    if (layout == LAYOUT_MODERN) {
        if (keycode == keycodes[KEY_SPACE])
            return (Input){KEY_BIT(KEY_C)};
        if (keycode == keycodes[KEY_Q] || keycode == keycodes[KEY_W])
            return (Input){0, keycode == keycodes[KEY_Q] ? CONTROL_VIEW_LEFT : CONTROL_VIEW_RIGHT};
    }
    switch (keycode) {
    case KEYCODE_UP: return (Input){KEY_BIT(KEY_V)};
    case KEYCODE_LEFT: return (Input){0, CONTROL_LEFT};
    case KEYCODE_RIGHT: return (Input){0, CONTROL_RIGHT};
    case KEYCODE_BACKSPACE: return (Input){0, CONTROL_REWIND};
    case KEYCODE_GRAVE: return (Input){0, CONTROL_FAST_FORWARD};
    case KEYCODE_RIGHT_SHIFT: return (Input){KEY_BIT(KEY_SYM)};
    case KEYCODE_KEYPAD_ENTER: return (Input){KEY_BIT(KEY_ENTER)};
    default: break;
    }
    for (SpectrumKey key = KEY_CAPS + 1; key < KEY_COUNT; key++)
        if (keycodes[key] == keycode)
            return (Input){KEY_BIT(key)};
    return (Input){0};
}
