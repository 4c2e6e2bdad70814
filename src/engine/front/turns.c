/* SPDX-License-Identifier: 0BSD
 * Under PACE_TURNS a tick waits for a key. One that is held repeats, after a delay. */
#include "engine/front/level.h"
#include "rules/internal.h"

#if WITH_CHASERS
enum { FRAMES_BEFORE_REPEAT = 15, FRAMES_BETWEEN_REPEATS = 6 };

static uint8_t frames_held;

/* That takes no turn, unless another action comes with it. */
static bool turn_view(void)
{
    enum { VIEWS = ACTION_BIT(VIEW_LEFT) | ACTION_BIT(VIEW_RIGHT) };
    if (pressed_actions & ~VIEWS)
        return false;
    if (pressed_actions) {
        rules_aim_view(direct_keys(0, (uint8_t)take_presses()));
        engine_draw();
    }
    return (uint8_t)held_actions & VIEWS;
}

/* Whether it is time for a tick. A tap that came during the last tick counts. */
static bool look_at_keys(void)
{
    /* In this order, or a key that went down since the interrupt would be taken for a spare one. */
    const bool is_held = is_any_key_held() || joystick();
    note_presses_now();
    if (CHOSEN.scheme) {
        if (turn_view())
            return false;
        if (pressed_actions) {
            frames_held = 1;
            return true;
        }
    }
    if (!is_held) {
        frames_held = 0;
        return false;
    }
    if (++frames_held == FRAMES_BEFORE_REPEAT) {
        frames_held -= FRAMES_BETWEEN_REPEATS;
        return true;
    }
    return frames_held == 1;
}

void wait_for_turn(void)
{
    if (!(level_traits & TRAIT_TURNS) || !IS_PLAYERS_TURN(OBJECTS[OBJECT_PLAYER], VARIABLES) ||
        engine_direct.unfinished | engine_direct.fuse) {
        wait_for_tick();
        return;
    }
    for (pass_turn(); !look_at_keys(); pass_turn())
        wait_for_frame();
    credit = 0; /* the next tick that runs by itself is due a period on */
}
#else
/* A file of C may not be empty. */
typedef uint8_t NoTurns;
#endif
