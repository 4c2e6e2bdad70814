/* SPDX-License-Identifier: 0BSD */
#include "playtest/key_latch.h"

#include "spectrum/spectrum.h"

KeyLatch key_latch_new(uint8_t pace)
{
    return (KeyLatch){MAX(11 * FRAME_TSTATES, pace ? SPECTRUM_HZ / pace : 0) + FRAME_TSTATES};
}

static KeySet if_within(const KeyLatch *latch, KeySet keys, int ticks, uint64_t now)
{
    return now - latch->tap_time < ticks * latch->longest_tick ? keys : 0;
}

bool key_latch_hold(KeyLatch *latch, KeySet keys, uint64_t now)
{
    const KeySet pressed = keys & ~latch->held;
    latch->held = keys;
    if (!pressed)
        return false;
    latch->tapped = pressed | if_within(latch, latch->tapped, 1, now);
    latch->latched = if_within(latch, latch->latched, 2, now);
    latch->tap_time = now;
    return true;
}

void key_latch_begin_tick(KeyLatch *latch, uint64_t now)
{
    latch->latched = if_within(latch, latch->tapped, 1, now);
    latch->tapped = 0;
}

void key_latch_forget_taps(KeyLatch *latch)
{
    latch->tapped = latch->latched = 0;
}

KeySet key_latch_keys(const KeyLatch *latch, uint64_t now)
{
    return latch->held | if_within(latch, latch->tapped, 1, now) |
           if_within(latch, latch->latched, 2, now);
}
