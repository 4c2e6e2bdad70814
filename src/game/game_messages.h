/* The messages, packed as the game holds them. They are numbered from 1: the 17 that both engines
 * play, those that a game adds for signs, and the open engine's events. One that is not used is
 * empty. */
#pragma once

#include "rules/kinds.h"
#include "rules/state.h"

enum {
    MESSAGE_BANK_SIZE = 0x700, /* the original's room for its 17 */
    OPEN_MESSAGE_BANK_SIZE = 0x4000,
    OPEN_MESSAGE_COUNT = 63,
    MESSAGE_FIRST_EVENT = SIGN_MAX_NUMBER + 1,
    MESSAGE_END = 0xFF,
    MESSAGE_STREAM = 2, /* the ROM's number for the upper screen */
    MESSAGE_MEDAL = 17  /* plays over the medal screen; the others play over the view */
};

typedef struct {
    /* FF, then for each message a stream byte, a body and FF. Zeros follow, so that equal
     * messages are equal bytes. */
    uint8_t bytes[OPEN_MESSAGE_BANK_SIZE];
} MessageBank;
