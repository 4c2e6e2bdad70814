/* SPDX-License-Identifier: 0BSD
 * The game looks at the keys once a tick, which is slower than a tap. This keeps a tapped key down
 * through the next tick, so that it counts exactly once. Times are in T-states. */
#pragma once

#include "spectrum/keyboard.h"

typedef struct {
    uint64_t longest_tick; /* without a message; a tap that no tick takes by then is forgotten */
    KeySet held;
    KeySet tapped;  /* pressed since this tick began */
    KeySet latched; /* pressed in the tick before, for this one to see */
    uint64_t tap_time;
} KeyLatch;

/* For a game at this pace. */
KeyLatch key_latch_new(uint8_t pace);

/* Whether any of `keys` is newly pressed. */
bool key_latch_hold(KeyLatch *latch, KeySet keys, uint64_t now);
void key_latch_begin_tick(KeyLatch *latch, uint64_t now);
void key_latch_forget_taps(KeyLatch *latch);

/* What the machine should have down. */
KeySet key_latch_keys(const KeyLatch *latch, uint64_t now);
