/* SPDX-License-Identifier: 0BSD
 * The title's choice of keys. */
#include "engine/engine.h"
#include "engine/music/index.h"
#include "zx/keys.h"
#include <string.h>

enum { ENTRY_REDEFINE = 5 };

static const uint8_t qaop_keys[ACTION_COUNT] = {KEY_P,     KEY_O, KEY_A, KEY_Q, KEY_M,
                                                KEY_SPACE, KEY_Z, KEY_X, KEY_H};
static const uint8_t sinclair_keys[] = {KEY_7, KEY_6, KEY_8, KEY_9, KEY_0};

/* Not locals, which take several times the code. */
static uint8_t action, key;

void choose_scheme(uint8_t scheme)
{
    CHOSEN.scheme = scheme;
    memcpy(CHOSEN.keys, qaop_keys, sizeof qaop_keys);
    if (CHOSEN.scheme == KEY_SCHEME_SINCLAIR)
        memcpy(CHOSEN.keys, sinclair_keys, sizeof sinclair_keys);
    use_chosen_keys();
}

/* 1 gives up, whichever keys are chosen. */
static bool is_taken(void)
{
    for (uint8_t earlier = action; earlier;)
        if (CHOSEN.keys[--earlier] == key)
            return true;
#if WITH_MUSIC
    if (key == MUSIC_KEY)
        return true;
#endif
    return key == KEY_1;
}

static void wait_for_free_key(void)
{
    for (;;) {
        pass_any_key();
        for (key = 0; key < KEY_COUNT; key++)
            if (is_key_held(key) && !is_taken())
                return;
        wait_for_frame();
    }
}

/* The pen flips pixels, so drawing this again takes it away. */
static void flip_question(void)
{
    pen_text("?");
    pen[PEN_X] = REDEFINE_X;
}

static void redefine(void)
{
    /* From QAOP's keys, which a host's arrows and pad then press. */
    choose_scheme(SCHEME_REDEFINED);
    show_screen(SCREEN_REDEFINE);
    wait_for_release();
    for (action = 0; action < ACTION_COUNT; action++) {
        flip_question();
        wait_for_free_key();
        flip_question();
        CHOSEN.keys[action] = key;
        pen_key(action);
        pen[PEN_X] = REDEFINE_X;
        pen[PEN_Y] += REDEFINE_SPACING;
    }
    use_chosen_keys();
    wait_for_release();
}

/* The menu's order is that of the schemes, but for the original's, which comes fourth. */
bool take_choice_of_keys(void)
{
    uint8_t row = keys_1_to_5, entry = 1;
    for (; row & 1; row >>= 1)
        if (++entry > ENTRY_REDEFINE)
            return false;
    if (entry == ENTRY_REDEFINE)
        redefine();
    else
        choose_scheme(entry % KEY_SCHEME_COUNT);
    return true;
}
