/* SPDX-License-Identifier: 0BSD
 * The instructions with the prefix ED, where they take more than a line, and interrupts. */
#pragma once

#include "spectrum/z80/instructions.h"

Z80_INLINE void input_register(Core *z, Register which)
{
    uint8_t value = port_in(z, z->bc);
    z->cpu->memptr = z->bc + 1;
    set_flags(z, carry(z) | z80_flags.parity[value]);
    set_register(z, which, value);
}

Z80_INLINE void output_register(Core *z, Register which)
{
    port_out(z, z->bc, which == REG_M ? 0 : get_register(z, which));
    z->cpu->memptr = z->bc + 1;
}

Z80_INLINE void return_from_interrupt(Core *z)
{
    z->cpu->iff1 = z->cpu->iff2;
    go_to(z, pop(z));
    bus_pause(z);
}

/* LD A,I and LD A,R. */
Z80_INLINE void load_special(Core *z, uint8_t value)
{
    idle(z, 1);
    z->a = value;
    set_flags(z, carry(z) | z80_flags.plain[value] | (z->cpu->iff2 ? Z80_PARITY : 0));
    mark(z, Z80_AFTER_IFF2);
}

Z80_INLINE void set_i(Core *z)
{
    idle(z, 1);
    z->cpu->i = z->a;
    bus_pause(z); /* refresh cycles may be contended from now on */
}

Z80_INLINE void set_r(Core *z)
{
    idle(z, 1);
    z->cpu->r = z80_refreshed(z->a, -z->fetches);
}

/* RLD and RRD. */
Z80_INLINE void rotate_digits(Core *z, bool left)
{
    uint8_t value = load(z, z->hl);
    idle_on(z, z->hl, 4);
    store(z, z->hl, left ? value << 4 | (z->a & 15) : z->a << 4 | value >> 4);
    z->a = (z->a & 0xF0) | (left ? value >> 4 : value & 15);
    set_flags(z, carry(z) | z80_flags.parity[z->a]);
    z->cpu->memptr = z->hl + 1;
}

Z80_INLINE int block_step(uint8_t opcode)
{
    return opcode & 0x08 ? -1 : 1;
}

Z80_INLINE bool block_repeats(uint8_t opcode)
{
    return opcode & 0x10;
}

Z80_INLINE void repeat(Core *z, uint8_t opcode, uint16_t address_on_bus)
{
    idle_on(z, address_on_bus, 5);
    z->pc -= 2;
    if (!SELDOM(z->memory[z->pc] != 0xED || z->memory[(uint16_t)(z->pc + 1)] != opcode)) {
        mark(z, Z80_AFTER_REPEAT);
    } else {
        z->f = z80_flags_of_cut_repeat(opcode, z->f, z->bc >> 8, z->pc);
        z->cpu->memptr = z->pc + 1;
    }
}

/* Parity for whether any are left, and bits 3 and 5 from bits 3 and 1 of `leaked`. */
Z80_INLINE uint8_t count_down_flags(Core *z, uint8_t leaked)
{
    return (--z->bc ? Z80_PARITY : 0) | (leaked & Z80_BIT_3) | (leaked << 4 & Z80_BIT_5);
}

Z80_INLINE uint8_t copy_byte(Core *z)
{
    uint8_t value = load(z, z->hl);
    store(z, z->de, value);
    idle_on(z, z->de, 2);
    return value;
}

/* Rounds of LDIR or LDDR that are sure to be followed by another, which will set the flags. */
Z80_INLINE void copy_all_but_last(Core *z, int step)
{
    const uint16_t start = z->pc - 2;
    while (z->bc != 1 && (uint16_t)(z->de - start) >= 2 && bus_lets_repeat(z, start)) {
        copy_byte(z);
        idle_on(z, z->de, 5);
        z->hl += step;
        z->de += step;
        z->bc--;
        z->cpu->memptr = start + 1;
        z->pc = start;
        fetch_opcode(z);
        fetch_opcode(z);
    }
}

Z80_INLINE void block_load(Core *z, uint8_t opcode)
{
    if (block_repeats(opcode))
        copy_all_but_last(z, block_step(opcode));
    uint8_t value = copy_byte(z);
    set_flags(z, (z->f & (Z80_SIGN | Z80_ZERO | Z80_CARRY)) | count_down_flags(z, value + z->a));
    if (block_repeats(opcode) && z->bc) {
        repeat(z, opcode, z->de);
        z->cpu->memptr = z->pc + 1;
    }
    z->hl += block_step(opcode);
    z->de += block_step(opcode);
}

Z80_INLINE void block_compare(Core *z, uint8_t opcode)
{
    uint8_t value = load(z, z->hl);
    uint8_t rest = z->a - value, half = (z->a ^ value ^ rest) & Z80_HALF;
    idle_on(z, z->hl, 5);
    set_flags(z, carry(z) | Z80_SUBTRACT | half | (z80_flags.plain[rest] & ~Z80_UNDOCUMENTED) |
                     count_down_flags(z, rest - (half != 0)));
    z->cpu->memptr += block_step(opcode);
    if (block_repeats(opcode) && z->bc && rest) {
        repeat(z, opcode, z->hl);
        z->cpu->memptr = z->pc + 1;
    }
    z->hl += block_step(opcode);
}

Z80_INLINE void set_block_port_flags(Core *z, uint8_t value, uint8_t addend)
{
    uint8_t b = z->bc >> 8;
    unsigned sum = value + addend;
    set_flags(z, z80_flags.plain[b] | (z80_flags.parity[(sum & 7) ^ b] & Z80_PARITY) |
                     (value >> 6 & Z80_SUBTRACT) | (sum > 0xFF ? Z80_HALF | Z80_CARRY : 0));
}

Z80_INLINE void block_input(Core *z, uint8_t opcode)
{
    idle(z, 1);
    uint8_t value = port_in(z, z->bc);
    store(z, z->hl, value);
    z->cpu->memptr = z->bc + block_step(opcode);
    z->bc -= 0x100;
    set_block_port_flags(z, value, z->bc + block_step(opcode));
    if (block_repeats(opcode) && z->bc >> 8)
        repeat(z, opcode, z->hl);
    z->hl += block_step(opcode);
}

Z80_INLINE void block_output(Core *z, uint8_t opcode)
{
    idle(z, 1);
    uint8_t value = load(z, z->hl);
    z->bc -= 0x100;
    port_out(z, z->bc, value);
    z->cpu->memptr = z->bc + block_step(opcode);
    z->hl += block_step(opcode);
    set_block_port_flags(z, value, z->hl);
    if (block_repeats(opcode) && z->bc >> 8)
        repeat(z, opcode, z->bc);
}

/* Nothing drives the Spectrum's data bus, so mode 0 runs RST 38 and mode 2's vector is at xxFF. */
Z80_INLINE void take_interrupt(Core *z)
{
    Z80 *cpu = z->cpu;
    if (cpu->after == Z80_AFTER_IFF2)
        z->f &= ~Z80_PARITY;
    if (cpu->after == Z80_AFTER_REPEAT)
        z->f = z80_flags_of_cut_repeat(z->memory[(uint16_t)(z->pc + 1)], z->f, z->bc >> 8, z->pc);
    mark(z, Z80_AFTER_OTHER);
    z->pc += cpu->halted;
    cpu->halted = cpu->iff1 = cpu->iff2 = false;
    cpu->r = z80_refreshed(cpu->r, 1);
    z->time += 7;
    push(z, z->pc);
    if (cpu->interrupt_mode == 2) {
        uint16_t vector = cpu->i << 8 | 0xFF;
        uint8_t low = load(z, vector);
        go_to(z, low | load(z, vector + 1) << 8);
    } else {
        go_to(z, 0x38);
    }
}
