/* SPDX-License-Identifier: 0BSD
 * What a build of the engine may have. There is one for each set of these, and a game gets the
 * least that it needs. The Z80's sources see each as WITH_CHASERS and so on, which is 0 or 1. */
#pragma once

typedef enum {
    FEATURE_CHASERS = 1, /* and goals, turns and several cities */
    FEATURE_THINGS = 2,  /* only with FEATURE_CHASERS */
    FEATURE_COLOUR = 4,
    FEATURE_MUSIC = 8,
    FEATURE_SCREENS = 16 /* pictures behind them, and a layout of the game's own */
} Features;
