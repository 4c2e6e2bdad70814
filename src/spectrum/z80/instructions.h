/* SPDX-License-Identifier: 0BSD
 * The instructions without a prefix and with CB, DD or FD, where they take more than a line. */
#pragma once

#include "spectrum/z80/arithmetic.h"

/* In the order of their opcodes. REG_M is the byte at HL. */
typedef enum { REG_B, REG_C, REG_D, REG_E, REG_H, REG_L, REG_M, REG_A } Register;

Z80_INLINE uint16_t with_high(uint16_t pair, uint8_t value)
{
    return (pair & 0xFF) | value << 8;
}

Z80_INLINE uint16_t with_low(uint16_t pair, uint8_t value)
{
    return (pair & 0xFF00) | value;
}

/* By an opcode's register field. The tables name registers directly, which compiles faster. */
Z80_INLINE uint8_t get_register(const Core *z, Register which)
{
    uint16_t pair = which < REG_D ? z->bc : which < REG_H ? z->de : z->hl;
    return which == REG_A ? z->a : which & 1 ? pair & 0xFF : pair >> 8;
}

/* Does nothing for REG_M. */
Z80_INLINE void set_register(Core *z, Register which, uint8_t value)
{
    switch (which) {
    case REG_B: z->bc = with_high(z->bc, value); break;
    case REG_C: z->bc = with_low(z->bc, value); break;
    case REG_D: z->de = with_high(z->de, value); break;
    case REG_E: z->de = with_low(z->de, value); break;
    case REG_H: z->hl = with_high(z->hl, value); break;
    case REG_L: z->hl = with_low(z->hl, value); break;
    case REG_A: z->a = value; break;
    case REG_M: break;
    }
}

/* The read of an instruction that goes on to work on the byte. */
Z80_INLINE uint8_t load_slowly(Core *z, uint16_t address)
{
    uint8_t value = load(z, address);
    idle_on(z, address, 1);
    return value;
}

Z80_INLINE void load_a(Core *z, uint16_t address)
{
    z->a = load(z, address);
    z->cpu->memptr = address + 1;
}

Z80_INLINE void store_a(Core *z, uint16_t address)
{
    store(z, address, z->a);
    z->cpu->memptr = with_high(address + 1, z->a);
}

Z80_INLINE uint16_t load_word(Core *z)
{
    uint16_t address = operand_word(z);
    z->cpu->memptr = address + 1;
    uint8_t low = load(z, address);
    return low | load(z, address + 1) << 8;
}

Z80_INLINE void store_word(Core *z, uint16_t value)
{
    uint16_t address = operand_word(z);
    z->cpu->memptr = address + 1;
    store(z, address, value);
    store(z, address + 1, value >> 8);
}

Z80_INLINE void go_to(Core *z, uint16_t address)
{
    z->cpu->memptr = z->pc = address;
}

Z80_INLINE void jump_relative(Core *z)
{
    int8_t offset = operand(z);
    idle_on_operand(z, 5);
    go_to(z, z->pc + offset);
}

/* Where a jump or call would go, which MEMPTR takes whether it goes or not. */
Z80_INLINE uint16_t target(Core *z)
{
    return z->cpu->memptr = operand_word(z);
}

Z80_INLINE void call(Core *z)
{
    uint16_t address = target(z);
    idle_on_operand(z, 1);
    push(z, z->pc);
    z->pc = address;
}

Z80_INLINE void restart(Core *z, uint16_t address)
{
    idle(z, 1);
    push(z, z->pc);
    go_to(z, address);
}

Z80_INLINE void pop_af(Core *z)
{
    uint16_t af = pop(z);
    z->a = af >> 8;
    z->f = af;
}

Z80_INLINE uint16_t exchange(uint16_t *other, uint16_t value)
{
    uint16_t old = *other;
    *other = value;
    return old;
}

Z80_INLINE void exchange_af(Core *z)
{
    uint16_t af = exchange(&z->cpu->af_alt, z->a << 8 | z->f);
    z->a = af >> 8;
    z->f = af;
}

Z80_INLINE void exchange_pairs(Core *z)
{
    z->bc = exchange(&z->cpu->bc_alt, z->bc);
    z->de = exchange(&z->cpu->de_alt, z->de);
    z->hl = exchange(&z->cpu->hl_alt, z->hl);
}

Z80_INLINE void exchange_de_hl(Core *z)
{
    uint16_t de = z->de;
    z->de = z->hl;
    z->hl = de;
}

Z80_INLINE uint16_t exchange_with_stack(Core *z, uint16_t value)
{
    uint16_t sp = z->cpu->sp;
    uint8_t low = load(z, sp);
    uint16_t old = low | load_slowly(z, sp + 1) << 8;
    store(z, sp + 1, value >> 8);
    store(z, sp, value);
    idle_on(z, sp, 2);
    return z->cpu->memptr = old;
}

Z80_INLINE void input_a(Core *z)
{
    uint16_t port = z->a << 8 | operand(z);
    z->a = port_in(z, port);
    z->cpu->memptr = port + 1;
}

Z80_INLINE void output_a(Core *z)
{
    uint16_t port = z->a << 8 | operand(z);
    port_out(z, port, z->a);
    z->cpu->memptr = with_high(port + 1, z->a);
}

Z80_INLINE void halt(Core *z)
{
    z->cpu->halted = true;
    z->pc--;
    bus_pause(z);
}

Z80_INLINE void enable_interrupts(Core *z)
{
    z->cpu->iff1 = z->cpu->iff2 = true;
    mark(z, Z80_AFTER_EI);
    bus_pause(z);
}

/* The address of (IX+d) or (IY+d). */
Z80_INLINE uint16_t displaced(Core *z, uint16_t index)
{
    return z->cpu->memptr = index + (int8_t)operand(z);
}

Z80_INLINE uint16_t indexed(Core *z, uint16_t index)
{
    uint16_t address = displaced(z, index);
    idle_on_operand(z, 5);
    return address;
}

/* An operand that is read while the address is being added up. */
Z80_INLINE uint8_t operand_after_displacement(Core *z)
{
    uint8_t value = operand(z);
    idle_on_operand(z, 2);
    return value;
}

/* DD CB and FD CB, which also leave the result in a register. */
Z80_INLINE void indexed_bits(Core *z, uint16_t index)
{
    uint16_t address = displaced(z, index);
    uint8_t opcode = operand_after_displacement(z);
    uint8_t value = load_slowly(z, address);
    int which = opcode >> 3 & 7;
    switch (opcode >> 6) {
    case 0: value = shift_byte(z, which, value); break;
    case 1: test_bit(z, which, value, address >> 8); return;
    case 2: value &= ~(1 << which); break;
    default: value |= 1 << which; break;
    }
    store(z, address, value);
    set_register(z, opcode & 7, value);
}
