/* SPDX-License-Identifier: 0BSD
 * The keyboard and the Kempston joystick. A held key reads as 0, and a held direction as 1. */
#include "engine/engine.h"
#include "engine/music/index.h"
#include "zx/keys.h"

__sfr __banked __at(0xFEFE) keys_caps_to_v;
__sfr __banked __at(0xFDFE) keys_a_to_g;
__sfr __banked __at(0xEFFE) keys_0_to_6;
__sfr __banked __at(0xDFFE) keys_p_to_y;
__sfr __banked __at(0xBFFE) keys_enter_to_h;
__sfr __banked __at(0x7FFE) keys_space_to_b;
__sfr __banked __at(0x00FE) all_keys;
__sfr __banked __at(MUSIC_KEY_ROW * 256u + 0xFE) keys_in_musics_row;
__sfr __banked __at((0xFF - MUSIC_KEY_ROW) * 256u + 0xFE) keys_in_other_rows;

enum { OUTER_KEY = 1, INNER_KEY = 16 };

static HeldKeys keys_for_joystick(uint8_t stick)
{
    HeldKeys keys = 0;
    if (stick & JOYSTICK_UP)
        keys |= HELD_V;
    if (stick & JOYSTICK_FIRE)
        keys |= HELD_C;
    if (stick & JOYSTICK_DOWN)
        keys |= HELD_D;
    if (stick & JOYSTICK_LEFT)
        keys |= HELD_TURN_UP(engine_tweaks);
    if (stick & JOYSTICK_RIGHT)
        keys |= HELD_TURN_DOWN(engine_tweaks);
    return keys;
}

HeldKeys original_keys(void)
{
    uint8_t low = ~keys_a_to_g & (HELD_S | HELD_D | HELD_F | HELD_G);
    low |= (uint8_t)(~keys_caps_to_v << 2) & (HELD_C | HELD_V);

    uint8_t bottom_row = ~keys_space_to_b;
    uint8_t high = bottom_row >> 1 & (HELD_SYM | HELD_M | HELD_N) >> 8;
    if (bottom_row & OUTER_KEY)
        high |= HELD_SPACE >> 8;
    if (!(keys_enter_to_h & OUTER_KEY))
        high |= HELD_ENTER >> 8;
    if (!(keys_p_to_y & OUTER_KEY))
        high |= HELD_P >> 8;
    if (!(keys_0_to_6 & OUTER_KEY))
        high |= HELD_0 >> 8;

    HeldKeys keys = high << 8 | low;
    uint8_t stick = joystick();
    return stick ? keys | keys_for_joystick(stick) : keys;
}

bool wants_to_give_up(void)
{
    return pressed_actions & GIVE_UP_BIT || !(keys_1_to_5 & OUTER_KEY);
}

bool is_any_key_held(void)
{
#if WITH_MUSIC
    uint8_t keys = (keys_in_musics_row | MUSIC_KEY_BIT) & keys_in_other_rows;
#else
    uint8_t keys = all_keys;
#endif
    return (keys & HALF_ROW_MASK) != HALF_ROW_MASK || joystick() & JOYSTICK_FIRE;
}

void wait_for_release(void)
{
    do
        wait_for_frame();
    while (is_any_key_held());
}

/* B and G come first, since either may have been redefined as a direction. */
Choice held_choice(void)
{
    if (!(keys_a_to_g & INNER_KEY))
        return CHOICE_GIRL;
    if (!(keys_space_to_b & INNER_KEY))
        return CHOICE_BOY;
    uint8_t stick = CHOSEN.scheme ? (uint8_t)held_actions : joystick();
    if (stick & JOYSTICK_RIGHT)
        return CHOICE_GIRL;
    return stick & (JOYSTICK_LEFT | JOYSTICK_FIRE) ? CHOICE_BOY : CHOICE_NONE;
}
