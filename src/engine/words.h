/* SPDX-License-Identifier: 0BSD
 * The words that the open engine prints, in the order in which a tape holds them. A new one goes at
 * the end. game/wording.h has their names, limits and defaults. */
#pragma once

typedef enum {
    WORDING_TITLE,
    WORDING_AUTHOR,
    WORDING_BY,
    WORDING_BOY,
    WORDING_GIRL,
    WORDING_CHOOSE,
    WORDING_WALK,
    WORDING_JUMP,
    WORDING_TURN,
    WORDING_THROW,
    WORDING_VIEW,
    WORDING_GIVE_UP,
    WORDING_SYMBOL_KEY,
    WORDING_VIEW_KEYS,
    WORDING_AMMO,
    WORDING_TIME,
    WORDING_SCANNER,
    WORDING_RESCUE,
    WORDING_ANY_KEY,
    WORDING_READY,
    WORDING_RETRY,
    WORDING_SAFE,
    WORDING_RESCUED,
    WORDING_TIME_LEFT,
    WORDING_SCORE,
    WORDING_BEST,
    WORDING_GAME_OVER,
    WORDING_ENDING,
    WORDING_ENDING_1,
    WORDING_ENDING_2,
    WORDING_COUNT
} WordingKey;
