/* SPDX-License-Identifier: 0BSD
 * What the Z80 calculates, and the flags that come of it. Nothing here takes time. */
#pragma once

#include "spectrum/z80/core.h"
#include "spectrum/z80/flags.h"

/* In the order of their opcodes. */
typedef enum {
    SHIFT_RLC,
    SHIFT_RRC,
    SHIFT_RL,
    SHIFT_RR,
    SHIFT_SLA,
    SHIFT_SRA,
    SHIFT_SLL,
    SHIFT_SRL
} Shift;

Z80_INLINE void set_flags(Core *z, uint8_t flags)
{
    z->f = flags;
    z->aside->flagged_at = z->fetches;
}

Z80_INLINE unsigned carry(const Core *z)
{
    return z->f & Z80_CARRY;
}

/* `carries` has a bit for each place that a carry or borrow went into. */
Z80_INLINE uint8_t half_and_overflow(unsigned carries)
{
    return (carries & Z80_HALF) | ((carries >> 5 ^ carries >> 6) & Z80_PARITY);
}

Z80_INLINE uint8_t add(Core *z, uint8_t left, uint8_t right, unsigned carry_in)
{
    unsigned sum = left + right + carry_in;
    set_flags(z, z80_flags.plain[sum] | half_and_overflow(left ^ right ^ sum));
    return sum;
}

Z80_INLINE uint8_t subtract(Core *z, uint8_t left, uint8_t right, unsigned borrow)
{
    unsigned rest = (left - right - borrow) & 0x1FF;
    set_flags(z, z80_flags.plain[rest] | half_and_overflow(left ^ right ^ rest) | Z80_SUBTRACT);
    return rest;
}

Z80_INLINE void logic(Core *z, uint8_t result, uint8_t half)
{
    z->a = result;
    set_flags(z, z80_flags.parity[result] | half);
}

Z80_INLINE void compare(Core *z, uint8_t value)
{
    subtract(z, z->a, value, 0);
    z->f = (z->f & ~Z80_UNDOCUMENTED) | (value & Z80_UNDOCUMENTED);
}

Z80_INLINE uint8_t increment(Core *z, uint8_t value)
{
    set_flags(z, carry(z) | z80_flags.incremented[++value]);
    return value;
}

Z80_INLINE uint8_t decrement(Core *z, uint8_t value)
{
    set_flags(z, carry(z) | z80_flags.decremented[--value]);
    return value;
}

/* The result, with the bit shifted out as bit 8. */
Z80_INLINE unsigned shifted(const Core *z, Shift shift, unsigned value)
{
    unsigned right = value >> 1 | (value & 1) << 8;
    switch (shift) {
    case SHIFT_RLC: return value << 1 | value >> 7;
    case SHIFT_RRC: return right | (value & 1) << 7;
    case SHIFT_RL: return value << 1 | carry(z);
    case SHIFT_RR: return right | carry(z) << 7;
    case SHIFT_SLA: return value << 1;
    case SHIFT_SRA: return right | (value & 0x80);
    case SHIFT_SLL: return value << 1 | 1;
    default: return right;
    }
}

Z80_INLINE uint8_t shift_byte(Core *z, Shift shift, uint8_t value)
{
    unsigned result = shifted(z, shift, value);
    set_flags(z, z80_flags.parity[result & 0xFF] | result >> 8);
    return result;
}

Z80_INLINE void rotate_a(Core *z, Shift shift)
{
    unsigned result = shifted(z, shift, z->a);
    z->a = result;
    set_flags(z, (z->f & Z80_SIGN_ZERO_PARITY) | (result & Z80_UNDOCUMENTED) | result >> 8);
}

/* Bits 3 and 5 come from `leaked`: the register itself, or the high byte of MEMPTR. */
Z80_INLINE void test_bit(Core *z, int bit, uint8_t value, uint8_t leaked)
{
    uint8_t found = z80_flags.parity[value & 1 << bit] & Z80_SIGN_ZERO_PARITY;
    set_flags(z, carry(z) | Z80_HALF | found | (leaked & Z80_UNDOCUMENTED));
}

Z80_INLINE uint16_t add_words(Core *z, uint16_t left, uint16_t right)
{
    unsigned sum = left + right;
    z->cpu->memptr = left + 1;
    set_flags(z, (z->f & Z80_SIGN_ZERO_PARITY) | (sum >> 8 & Z80_UNDOCUMENTED) | sum >> 16 |
                     ((left ^ right ^ sum) >> 8 & Z80_HALF));
    return sum;
}

/* ADC HL and SBC HL. */
Z80_INLINE void carry_words(Core *z, uint16_t right, bool subtracting)
{
    unsigned result = subtracting ? z->hl - right - carry(z) : z->hl + right + carry(z);
    set_flags(z, (result >> 8 & (Z80_SIGN | Z80_UNDOCUMENTED)) | (result >> 16 & Z80_CARRY) |
                     half_and_overflow((z->hl ^ right ^ result) >> 8) |
                     ((uint16_t)result ? 0 : Z80_ZERO) | (subtracting ? Z80_SUBTRACT : 0));
    z->cpu->memptr = z->hl + 1;
    z->hl = result;
}

Z80_INLINE void decimal_adjust(Core *z)
{
    bool carried = carry(z) || z->a > 0x99;
    uint8_t step = (carried ? 0x60 : 0) | ((z->f & Z80_HALF) || (z->a & 15) > 9 ? 6 : 0);
    uint8_t result = z->f & Z80_SUBTRACT ? z->a - step : z->a + step;
    set_flags(z, z80_flags.parity[result] | ((z->a ^ result) & Z80_HALF) | (z->f & Z80_SUBTRACT) |
                     carried);
    z->a = result;
}

Z80_INLINE void complement(Core *z)
{
    z->a = ~z->a;
    set_flags(z, (z->f & (Z80_SIGN_ZERO_PARITY | Z80_CARRY)) | (z->a & Z80_UNDOCUMENTED) |
                     Z80_HALF | Z80_SUBTRACT);
}

/* SCF and CCF. The old bits 3 and 5 stay unless the last instruction worked out flags. */
Z80_INLINE void change_carry(Core *z, uint8_t half_and_carry)
{
    uint8_t kept = z->aside->flagged_at == z->fetches - 1 ? 0 : z->f;
    set_flags(z,
              (z->f & Z80_SIGN_ZERO_PARITY) | ((kept | z->a) & Z80_UNDOCUMENTED) | half_and_carry);
}
