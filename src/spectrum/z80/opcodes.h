/* SPDX-License-Identifier: 0BSD
 * Which opcode does what. Each table calls OP(opcode, statements) for its instructions.
 * Opcodes are in octal, in which the Z80's fields are digits. ANY_MIDDLE(first, last, statements)
 * is for the eight that differ in the middle digit, and ANY_BLOCK(last, statements) for the four
 * forms of a block instruction. `z` is the Core. */
#pragma once

#include "spectrum/z80/extended.h"

/* clang-format off */

/* The operands. M is the byte at HL, N the next byte of the program, and XH, XL and XM are the
 * halves of the index register and the byte that it points to. */
#define INDEX (*z->aside->index)
#define GET_B (z->bc >> 8)
#define GET_C ((uint8_t)z->bc)
#define GET_D (z->de >> 8)
#define GET_E ((uint8_t)z->de)
#define GET_H (z->hl >> 8)
#define GET_L ((uint8_t)z->hl)
#define GET_A z->a
#define GET_M load(z, z->hl)
#define GET_N operand(z)
#define GET_XH (INDEX >> 8)
#define GET_XL ((uint8_t)INDEX)
#define GET_XM load(z, indexed(z, INDEX))

#define SET_B(value) z->bc = with_high(z->bc, value)
#define SET_C(value) z->bc = with_low(z->bc, value)
#define SET_D(value) z->de = with_high(z->de, value)
#define SET_E(value) z->de = with_low(z->de, value)
#define SET_H(value) z->hl = with_high(z->hl, value)
#define SET_L(value) z->hl = with_low(z->hl, value)
#define SET_A(value) z->a = (value)
#define SET_M(value) store(z, z->hl, value)
#define SET_XH(value) INDEX = with_high(INDEX, value)
#define SET_XL(value) INDEX = with_low(INDEX, value)
#define SET_XM(value) store(z, indexed(z, INDEX), value)

/* F(OP, field, operand, ...) for each value of a field. */
#define EACH_REGISTER(F, OP, ...) \
    F(OP, 0, B, __VA_ARGS__) F(OP, 1, C, __VA_ARGS__) F(OP, 2, D, __VA_ARGS__) \
    F(OP, 3, E, __VA_ARGS__) F(OP, 4, H, __VA_ARGS__) F(OP, 5, L, __VA_ARGS__) \
    F(OP, 7, A, __VA_ARGS__)
#define EACH_DIGIT(F, OP) F(OP, 0) F(OP, 1) F(OP, 2) F(OP, 3) F(OP, 4) F(OP, 5) F(OP, 6) F(OP, 7)

#define LOAD_FROM(OP, s, from, d, to) OP(01##d##s, SET_##to(GET_##from))
#define LOAD_INTO(OP, d, to, s, from) OP(01##d##s, SET_##to(GET_##from))

#define ARITHMETIC(OP, s, from, group) \
    OP(0##group##0##s, z->a = add(z, z->a, GET_##from, 0)) \
    OP(0##group##1##s, z->a = add(z, z->a, GET_##from, carry(z))) \
    OP(0##group##2##s, z->a = subtract(z, z->a, GET_##from, 0)) \
    OP(0##group##3##s, z->a = subtract(z, z->a, GET_##from, carry(z))) \
    OP(0##group##4##s, logic(z, z->a & GET_##from, Z80_HALF)) \
    OP(0##group##5##s, logic(z, z->a ^ GET_##from, 0)) \
    OP(0##group##6##s, logic(z, z->a | GET_##from, 0)) \
    OP(0##group##7##s, compare(z, GET_##from))

#define ON_REGISTER(OP, r, name, unused) \
    OP(00##r##4, SET_##name(increment(z, GET_##name))) \
    OP(00##r##5, SET_##name(decrement(z, GET_##name))) \
    OP(00##r##6, SET_##name(GET_N)) \
    ARITHMETIC(OP, r, name, 2)

/* A pair has two values of the middle digit. `sum` is what ADD adds it to. */
#define ADD_PAIR(OP, odd, pair, sum) OP(00##odd##1, idle(z, 7); sum = add_words(z, sum, pair))
#define ON_PAIR(OP, even, odd, pair, sum) \
    OP(00##even##1, pair = operand_word(z)) \
    OP(00##even##3, idle(z, 2); (pair)++) \
    OP(00##odd##3, idle(z, 2); (pair)--) \
    ADD_PAIR(OP, odd, pair, sum)
#define ON_STACK(OP, even, pair) \
    OP(03##even##1, pair = pop(z)) \
    OP(03##even##5, idle(z, 1); push(z, pair))

/* What HL can do, and IX and IY in its place. */
#define ON_POINTER(OP, pair) \
    ON_PAIR(OP, 4, 5, pair, pair) \
    ON_STACK(OP, 4, pair) \
    OP(0042, store_word(z, pair)) \
    OP(0052, pair = load_word(z)) \
    OP(0343, pair = exchange_with_stack(z, pair)) \
    OP(0351, z->pc = pair) \
    OP(0371, idle(z, 2); z->cpu->sp = pair)

#define MODIFY(address, change) \
    uint16_t at = address; uint8_t value = load_slowly(z, at); store(z, at, change)

/* A branch goes on to the next instruction by itself, so that the host predicts each way apart. */
#define JUMP_RELATIVE_IF(condition) if (condition) { jump_relative(z); NEXT } skip_operand(z)
#define ON_CONDITION(OP, c, condition) \
    OP(03##c##0, idle(z, 1); if (condition) { go_to(z, pop(z)); NEXT }) \
    OP(03##c##2, uint16_t to = target(z); if (condition) { z->pc = to; NEXT }) \
    OP(03##c##4, if (condition) { call(z); NEXT } target(z))
#define RESTART(OP, n) OP(03##n##7, restart(z, 8 * n))

#define PLAIN_OPCODES(OP) \
    EACH_REGISTER(ON_REGISTER, OP, ) \
    EACH_REGISTER(LOAD_FROM, OP, 0, B) EACH_REGISTER(LOAD_FROM, OP, 1, C) \
    EACH_REGISTER(LOAD_FROM, OP, 2, D) EACH_REGISTER(LOAD_FROM, OP, 3, E) \
    EACH_REGISTER(LOAD_FROM, OP, 4, H) EACH_REGISTER(LOAD_FROM, OP, 5, L) \
    EACH_REGISTER(LOAD_FROM, OP, 6, M) EACH_REGISTER(LOAD_FROM, OP, 7, A) \
    EACH_REGISTER(LOAD_INTO, OP, 6, M) \
    ARITHMETIC(OP, 6, M, 2) \
    ARITHMETIC(OP, 6, N, 3) \
    ON_PAIR(OP, 0, 1, z->bc, z->hl) ON_STACK(OP, 0, z->bc) \
    ON_PAIR(OP, 2, 3, z->de, z->hl) ON_STACK(OP, 2, z->de) \
    ON_PAIR(OP, 6, 7, z->cpu->sp, z->hl) \
    ON_POINTER(OP, z->hl) \
    ON_CONDITION(OP, 0, !(z->f & Z80_ZERO))   ON_CONDITION(OP, 1, z->f & Z80_ZERO) \
    ON_CONDITION(OP, 2, !(z->f & Z80_CARRY))  ON_CONDITION(OP, 3, z->f & Z80_CARRY) \
    ON_CONDITION(OP, 4, !(z->f & Z80_PARITY)) ON_CONDITION(OP, 5, z->f & Z80_PARITY) \
    ON_CONDITION(OP, 6, !(z->f & Z80_SIGN))   ON_CONDITION(OP, 7, z->f & Z80_SIGN) \
    EACH_DIGIT(RESTART, OP) \
    OP(0000, ) \
    OP(0010, exchange_af(z)) \
    OP(0020, idle(z, 1); z->bc -= 0x100; JUMP_RELATIVE_IF(GET_B)) \
    OP(0030, jump_relative(z)) \
    OP(0040, JUMP_RELATIVE_IF(!(z->f & Z80_ZERO))) \
    OP(0050, JUMP_RELATIVE_IF(z->f & Z80_ZERO)) \
    OP(0060, JUMP_RELATIVE_IF(!(z->f & Z80_CARRY))) \
    OP(0070, JUMP_RELATIVE_IF(z->f & Z80_CARRY)) \
    OP(0002, store_a(z, z->bc)) \
    OP(0012, load_a(z, z->bc)) \
    OP(0022, store_a(z, z->de)) \
    OP(0032, load_a(z, z->de)) \
    OP(0062, store_a(z, operand_word(z))) \
    OP(0072, load_a(z, operand_word(z))) \
    OP(0064, MODIFY(z->hl, increment(z, value))) \
    OP(0065, MODIFY(z->hl, decrement(z, value))) \
    OP(0066, SET_M(GET_N)) \
    OP(0007, rotate_a(z, SHIFT_RLC)) \
    OP(0017, rotate_a(z, SHIFT_RRC)) \
    OP(0027, rotate_a(z, SHIFT_RL)) \
    OP(0037, rotate_a(z, SHIFT_RR)) \
    OP(0047, decimal_adjust(z)) \
    OP(0057, complement(z)) \
    OP(0067, change_carry(z, Z80_CARRY)) \
    OP(0077, change_carry(z, carry(z) ? Z80_HALF : Z80_CARRY)) \
    OP(0166, halt(z)) \
    OP(0303, z->pc = target(z)) \
    OP(0311, go_to(z, pop(z))) \
    OP(0315, call(z)) \
    OP(0323, output_a(z)) \
    OP(0333, input_a(z)) \
    OP(0331, exchange_pairs(z)) \
    OP(0353, exchange_de_hl(z)) \
    OP(0361, pop_af(z)) \
    OP(0365, idle(z, 1); push(z, z->a << 8 | z->f)) \
    OP(0363, z->cpu->iff1 = z->cpu->iff2 = false) \
    OP(0373, enable_interrupts(z)) \
    OP(0313, DISPATCH(bits)) \
    OP(0355, DISPATCH(extended)) \
    OP(0335, z->aside->index = &z->cpu->ix; DISPATCH_INDEXED) \
    OP(0375, z->aside->index = &z->cpu->iy; DISPATCH_INDEXED)

/* After CB. A shift has a case of its own; the bit to test, reset or set is read from `opcode`. */
#define WHICH_BIT (opcode >> 3 & 7)
#define SHIFT_REGISTER(OP, r, name, how) OP(00##how##r, SET_##name(shift_byte(z, how, GET_##name)))
#define SHIFTS(OP, how) \
    EACH_REGISTER(SHIFT_REGISTER, OP, how) \
    OP(00##how##6, MODIFY(z->hl, shift_byte(z, how, value)))
#define BITS_OF_REGISTER(ANY_MIDDLE, r, name, unused) \
    ANY_MIDDLE(1, r, test_bit(z, WHICH_BIT, GET_##name, GET_##name)) \
    ANY_MIDDLE(2, r, SET_##name(GET_##name & ~(1 << WHICH_BIT))) \
    ANY_MIDDLE(3, r, SET_##name(GET_##name | 1 << WHICH_BIT))

#define BIT_OPCODES(OP, ANY_MIDDLE) \
    EACH_DIGIT(SHIFTS, OP) \
    EACH_REGISTER(BITS_OF_REGISTER, ANY_MIDDLE, ) \
    ANY_MIDDLE(1, 6, test_bit(z, WHICH_BIT, load_slowly(z, z->hl), z->cpu->memptr >> 8)) \
    ANY_MIDDLE(2, 6, MODIFY(z->hl, value & ~(1 << WHICH_BIT))) \
    ANY_MIDDLE(3, 6, MODIFY(z->hl, value | 1 << WHICH_BIT))

/* After DD or FD. Any other opcode is as it is without the prefix. */
#define LOAD_HALVES(OP, r, name) \
    LOAD_FROM(OP, r, name, 4, XH) LOAD_FROM(OP, r, name, 5, XL) \
    LOAD_INTO(OP, r, name, 4, XH) LOAD_INTO(OP, r, name, 5, XL)

#define INDEXED_OPCODES(OP) \
    ON_POINTER(OP, INDEX) \
    ADD_PAIR(OP, 1, z->bc, INDEX) ADD_PAIR(OP, 3, z->de, INDEX) \
    ADD_PAIR(OP, 7, z->cpu->sp, INDEX) \
    ON_REGISTER(OP, 4, XH, ) ON_REGISTER(OP, 5, XL, ) \
    LOAD_HALVES(OP, 0, B) LOAD_HALVES(OP, 1, C) LOAD_HALVES(OP, 2, D) LOAD_HALVES(OP, 3, E) \
    LOAD_HALVES(OP, 7, A) \
    LOAD_FROM(OP, 5, XL, 4, XH) LOAD_FROM(OP, 4, XH, 5, XL) \
    EACH_REGISTER(LOAD_FROM, OP, 6, XM) \
    EACH_REGISTER(LOAD_INTO, OP, 6, XM) \
    ARITHMETIC(OP, 6, XM, 2) \
    OP(0064, MODIFY(indexed(z, INDEX), increment(z, value))) \
    OP(0065, MODIFY(indexed(z, INDEX), decrement(z, value))) \
    OP(0066, uint16_t at = displaced(z, INDEX); store(z, at, operand_after_displacement(z))) \
    OP(0313, indexed_bits(z, INDEX))

/* After ED. Any other opcode does nothing. */
#define EXTENDED_PAIR(OP, even, odd, pair) \
    OP(01##even##2, idle(z, 7); carry_words(z, pair, true)) \
    OP(01##odd##2, idle(z, 7); carry_words(z, pair, false)) \
    OP(01##even##3, store_word(z, pair)) \
    OP(01##odd##3, pair = load_word(z))
#define BLOCK_OF_MEMORY(OP, m) OP(02##m##0, block_load(z, 02##m##0)) OP(02##m##1, block_compare(z, 02##m##1))

#define EXTENDED_OPCODES(OP, ANY_MIDDLE, ANY_BLOCK) \
    EXTENDED_PAIR(OP, 0, 1, z->bc) EXTENDED_PAIR(OP, 2, 3, z->de) \
    EXTENDED_PAIR(OP, 4, 5, z->hl) EXTENDED_PAIR(OP, 6, 7, z->cpu->sp) \
    ANY_MIDDLE(1, 0, input_register(z, opcode >> 3 & 7)) \
    ANY_MIDDLE(1, 1, output_register(z, opcode >> 3 & 7)) \
    ANY_MIDDLE(1, 4, z->a = subtract(z, 0, z->a, 0)) \
    ANY_MIDDLE(1, 5, return_from_interrupt(z)) \
    ANY_MIDDLE(1, 6, z->cpu->interrupt_mode = MAX(opcode >> 3 & 3, 1) - 1) \
    OP(0107, set_i(z)) \
    OP(0117, set_r(z)) \
    OP(0127, load_special(z, z->cpu->i)) \
    OP(0137, load_special(z, z80_refreshed(z->cpu->r, z->fetches))) \
    OP(0147, rotate_digits(z, false)) \
    OP(0157, rotate_digits(z, true)) \
    BLOCK_OF_MEMORY(OP, 4) BLOCK_OF_MEMORY(OP, 5) BLOCK_OF_MEMORY(OP, 6) BLOCK_OF_MEMORY(OP, 7) \
    ANY_BLOCK(2, block_input(z, opcode)) \
    ANY_BLOCK(3, block_output(z, opcode))

/* clang-format on */
