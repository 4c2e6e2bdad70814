/* SPDX-License-Identifier: 0BSD
 * What a player means by an arrow key or a pad's button, as the Spectrum keys that do it. Where the
 * game has direct controls, those are its chosen keys. Otherwise the layer runs here. */
#pragma once

#include "engine/layout.h"
#include "playtest/key_latch.h"

typedef enum {
    /* The first are the ACTION_BITs. */
    CONTROL_REWIND = 1 << ACTION_COUNT,
    CONTROL_FAST_FORWARD = CONTROL_REWIND << 1,
} Controls;

#define CONTROL(action) ((Controls)ACTION_BIT(action))

/* What is held down. */
typedef struct {
    KeySet keys;
    Controls controls;
    KeySet modern_keys; /* these may also be actions: see controls_modern_keys() */
} Input;

static inline Input input_merge(Input a, Input b)
{
    return (Input){a.keys | b.keys, a.controls | b.controls, a.modern_keys | b.modern_keys};
}

/* The keys that the open engine has chosen, in this memory. Version 1 has only the original's. */
KeyChoice controls_choice_in(const uint8_t *memory);

/* The same, but with keys beside the original's too; KEY_COUNT for an Action that has none. */
KeyChoice controls_modern_keys(const uint8_t *memory);

/* A key that does nothing but end a wait, whichever keys are chosen or redefined. */
KeySet controls_spare_key(const uint8_t *memory);

/* Times are in T-states. */
typedef struct {
    KeyLatch latch; /* with the actions that the layer takes, after the last key */
    bool game_has_layer;
    Direct direct;
    KeySet layer_keys;
    uint8_t actions_held; /* at the last tick */
    uint64_t tick_time;
    bool is_at_turn;   /* the game waits for a key to start its next tick */
    bool has_prompted; /* it has waited for any key since the last tick or turn */
} Controller;

/* `pace` is the slowest that the game has. */
Controller controller_new(uint8_t pace, uint8_t tweaks);

/* Whether anything is newly pressed. What is let go before the game has looked still counts. */
bool controller_hold(Controller *controller, Input input, const uint8_t *memory, uint64_t now);

/* At the tick address, with the Spectrum's memory. */
void controller_begin_tick(Controller *controller, const uint8_t *memory, uint64_t now);

/* At ENGINE_AT_TURN. */
void controller_wait_for_turn(Controller *controller);

/* Where the game waits for any key. The one that answers throws nothing. */
void controller_wait_for_any_key(Controller *controller);

/* After a jump in time. */
void controller_forget(Controller *controller);

/* What the machine should have down. */
KeySet controller_keys(const Controller *controller, uint64_t now);
