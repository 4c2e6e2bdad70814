/* SPDX-License-Identifier: 0BSD
 * Flags that are looked up, not calculated. */
#pragma once

#include "spectrum/z80.h"

enum {
    Z80_UNDOCUMENTED = Z80_BIT_3 | Z80_BIT_5,
    Z80_SIGN_ZERO_PARITY = Z80_SIGN | Z80_ZERO | Z80_PARITY
};

/* By result. */
typedef struct {
    uint8_t plain[512];  /* sign, zero, bits 3 and 5; bit 8 of the index is the carry */
    uint8_t parity[256]; /* and parity */
    uint8_t incremented[256], decremented[256];
} FlagTables;

extern const FlagTables z80_flags NOT_EXPORTED;

/* The flags that a block instruction at `pc` leaves when it means to go round again. Its next round
 * overwrites them, so they are worked out only when something else comes instead. */
uint8_t z80_flags_of_cut_repeat(uint8_t opcode, uint8_t flags, uint8_t b, uint16_t pc);
