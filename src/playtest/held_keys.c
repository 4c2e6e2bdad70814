/* SPDX-License-Identifier: 0BSD */
#include "playtest/held_keys.h"

static const struct {
    HeldKey held;
    SpectrumKey key;
} game_keys[] = {
    {HELD_V, KEY_V},         {HELD_C, KEY_C}, {HELD_SYM, KEY_SYM}, {HELD_M, KEY_M},
    {HELD_N, KEY_N},         {HELD_S, KEY_S}, {HELD_D, KEY_D},     {HELD_F, KEY_F},
    {HELD_G, KEY_G},         {HELD_P, KEY_P}, {HELD_0, KEY_0},     {HELD_SPACE, KEY_SPACE},
    {HELD_ENTER, KEY_ENTER},
};
enum { GAME_KEY_COUNT = sizeof game_keys / sizeof *game_keys };

KeySet keys_from_held(HeldKeys held)
{
    KeySet keys = 0;
    for (int i = 0; i < GAME_KEY_COUNT; i++)
        if (held & game_keys[i].held)
            keys |= KEY_BIT(game_keys[i].key);
    return keys;
}
