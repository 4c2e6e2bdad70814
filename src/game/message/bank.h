/* The 17 messages, packed as the game holds them. */
#pragma once

#include "rules/state.h"

enum { MESSAGE_BANK_SIZE = 0x700 };

typedef struct {
    /* FF, then for each message a stream byte, a body and FF. Zeros follow, so that equal
     * messages are equal bytes. */
    uint8_t bytes[MESSAGE_BANK_SIZE];
} MessageBank;
