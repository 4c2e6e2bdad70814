/* SPDX-License-Identifier: 0BSD
 * The Z80's registers, and what little else it carries from one instruction to the next. */
#pragma once

#include "spectrum/base.h"

#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define Z80_PAIR(pair, high, low)                                                                  \
    union {                                                                                        \
        uint16_t pair;                                                                             \
        struct {                                                                                   \
            uint8_t low, high;                                                                     \
        };                                                                                         \
    }
#else
#define Z80_PAIR(pair, high, low)                                                                  \
    union {                                                                                        \
        uint16_t pair;                                                                             \
        struct {                                                                                   \
            uint8_t high, low;                                                                     \
        };                                                                                         \
    }
#endif

typedef enum {
    Z80_CARRY = 0x01,
    Z80_SUBTRACT = 0x02,
    Z80_PARITY = 0x04, /* or overflow */
    Z80_BIT_3 = 0x08,
    Z80_HALF = 0x10,
    Z80_BIT_5 = 0x20,
    Z80_ZERO = 0x40,
    Z80_SIGN = 0x80
} Z80Flag;

/* What the last instruction was, where that changes what happens next. */
typedef enum __attribute__((packed)) {
    Z80_AFTER_OTHER,
    Z80_AFTER_FLAGS,  /* it worked out new flags, which SCF and CCF can tell */
    Z80_AFTER_EI,     /* or a lone prefix: no interrupt comes before the next instruction */
    Z80_AFTER_IFF2,   /* LD A,I or LD A,R, whose parity flag an interrupt clears */
    Z80_AFTER_REPEAT, /* a block instruction that is about to go round again */
} Z80After;

#define z80_after_flags(after) ((after) != Z80_AFTER_OTHER && (after) != Z80_AFTER_EI)

enum { Z80_HALT_OPCODE = 0x76 };

typedef struct {
    Z80_PAIR(af, a, f);
    Z80_PAIR(bc, b, c);
    Z80_PAIR(de, d, e);
    Z80_PAIR(hl, h, l);
    uint16_t af_alt, bc_alt, de_alt, hl_alt;
    uint16_t ix, iy, sp, pc;
    uint16_t memptr;
    uint8_t i, r;
    uint8_t interrupt_mode;
    bool iff1, iff2;
    bool halted; /* the program counter stays on the HALT */
    Z80After after;
    uint32_t fetches; /* opcode fetches so far, as RZX counts them; wraps */
} Z80;

/* R counts fetches in its low seven bits. */
#define z80_refreshed(r, fetches) ((uint8_t)(((r)&0x80) | (((r) + (fetches)) & 0x7F)))
