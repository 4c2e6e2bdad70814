/* SPDX-License-Identifier: 0BSD
 * Defines `interpret`, which runs one instruction and then more until the bus wants a pause, and
 * returns the time. It is threaded code: each instruction ends with its own jump to the next. */
#pragma once

#include "spectrum/z80/opcodes.h"

/* clang-format off */
/* The jump only peeks. The fetch is part of each case, where it folds into the case's own sums. */
#define DISPATCH(table) goto *labels.table[z->memory[z->pc]];
#define NEXT { \
    const size_t next = z->memory[z->pc]; \
    if (SELDOM(bus_wants_pause(z))) goto pause; \
    DISPATCH_NEXT }

/* Processors remember far more two-way branches than jumps through a table, so each quarter of the
 * table gets a jump of its own. The asm keeps the compiler from merging them. */
#ifdef Z80_SPLITS_JUMPS
#define JUMP_FROM(site) { __asm__ volatile("" : : "i"(site)); goto *labels.plain[next]; }
#define DISPATCH_NEXT \
    if (next >= 0200) { if (next >= 0300) JUMP_FROM(3) else JUMP_FROM(2) } \
    else { if (next >= 0100) JUMP_FROM(1) else JUMP_FROM(0) }
#else
#define DISPATCH_NEXT goto *labels.plain[next];
#endif

/* A run of prefixes may be of any length, so each but the last is an instruction of its own. */
#define DISPATCH_INDEXED \
    if (SELDOM((z->memory[z->pc] | 0x20) == 0xFD)) { mark(z, Z80_AFTER_EI); goto pause; } \
    DISPATCH(indexed)

#define PASTE(table, name) table##_##name
#define LABEL(table, name) PASTE(table, name)

#define ENTRY(code, ...) [code] = &&LABEL(TABLE, code),
#define ENTRY_AT(first, middle, last) [0##first##middle##last] = &&LABEL(TABLE, first##x##last),
#define BLOCK_ENTRIES(last, ...) \
    ENTRY_AT(2, 4, last) ENTRY_AT(2, 5, last) ENTRY_AT(2, 6, last) ENTRY_AT(2, 7, last)
#define MIDDLE_ENTRIES(first, last, ...) \
    ENTRY_AT(first, 0, last) ENTRY_AT(first, 1, last) ENTRY_AT(first, 2, last) \
    ENTRY_AT(first, 3, last) ENTRY_AT(first, 4, last) ENTRY_AT(first, 5, last) \
    ENTRY_AT(first, 6, last) ENTRY_AT(first, 7, last)

#define CASE(code, ...) LABEL(TABLE, code): { opcode = fetch_opcode(z); __VA_ARGS__; NEXT }
#define MIDDLE_CASE(first, last, ...) CASE(first##x##last, __VA_ARGS__)
#define BLOCK_CASE(last, ...) MIDDLE_CASE(2, last, __VA_ARGS__)

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverride-init"

Z80_INTERPRETER uint32_t interpret(Bus *bus, Spectrum *spectrum)
{
    static const struct {
        const void *plain[256], *bits[256], *indexed[256], *extended[256];
    } labels = {
#define TABLE plain
        {PLAIN_OPCODES(ENTRY)},
#undef TABLE
#define TABLE bits
        {BIT_OPCODES(ENTRY, MIDDLE_ENTRIES)},
#undef TABLE
#define TABLE indexed
        {[0 ... 255] = &&without_prefix, INDEXED_OPCODES(ENTRY)},
#undef TABLE
#define TABLE extended
        {[0 ... 255] = &&plain_0000, EXTENDED_OPCODES(ENTRY, MIDDLE_ENTRIES, BLOCK_ENTRIES)},
#undef TABLE
    };
    Aside aside;
    Core core = core_enter(bus, spectrum, &aside), *const z = &core;
    size_t opcode;
    DISPATCH(plain)

#define TABLE plain
    PLAIN_OPCODES(CASE)
#undef TABLE
#define TABLE bits
    BIT_OPCODES(CASE, MIDDLE_CASE)
#undef TABLE
#define TABLE indexed
    INDEXED_OPCODES(CASE)
#undef TABLE
#define TABLE extended
    EXTENDED_OPCODES(CASE, MIDDLE_CASE, BLOCK_CASE)
#undef TABLE

without_prefix:
    DISPATCH(plain)
pause:
    return core_leave(z);
}

#pragma GCC diagnostic pop
/* clang-format on */
