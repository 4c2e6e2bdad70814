#include "app/play/keymap.h"

#include "app/settings.h"

/* The comma is where the Spectrum has SYMBOL SHIFT, next to M. Shift is not CAPS SHIFT: the game
 * has no use for it, and with Space it would break into BASIC. */
#define AT(key) [KEY_##key] = KEYCODE_##key
static const Keycode keycodes[KEY_COUNT] = {
    AT(1), AT(2),     AT(3),
    AT(4), AT(5),     AT(6),
    AT(7), AT(8),     AT(9),
    AT(0), AT(Q),     AT(W),
    AT(E), AT(R),     AT(T),
    AT(Y), AT(U),     AT(I),
    AT(O), AT(P),     AT(A),
    AT(S), AT(D),     AT(F),
    AT(G), AT(H),     AT(J),
    AT(K), AT(L),     AT(ENTER),
    AT(Z), AT(X),     AT(C),
    AT(V), AT(B),     AT(N),
    AT(M), AT(SPACE), [KEY_SYM] = KEYCODE_COMMA,
};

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
    switch (keycode) {
    case KEYCODE_UP: return (Input){0, CONTROL(UP)};
    case KEYCODE_DOWN: return (Input){0, CONTROL(DOWN)};
    case KEYCODE_LEFT: return (Input){0, CONTROL(LEFT)};
    case KEYCODE_RIGHT: return (Input){0, CONTROL(RIGHT)};
    case KEYCODE_BACKSPACE: return (Input){0, CONTROL_REWIND};
    case KEYCODE_GRAVE: return (Input){0, CONTROL_FAST_FORWARD};
    case KEYCODE_RIGHT_SHIFT: return (Input){KEY_BIT(KEY_SYM)};
    case KEYCODE_KEYPAD_ENTER: return (Input){KEY_BIT(KEY_ENTER)};
    default: break;
    }
    for (SpectrumKey key = KEY_CAPS + 1; key < KEY_COUNT; key++)
        if (keycodes[key] == keycode)
            return layout == LAYOUT_MODERN ? (Input){.modern_keys = KEY_BIT(key)}
                                           : (Input){KEY_BIT(key)};
    return (Input){0};
}
