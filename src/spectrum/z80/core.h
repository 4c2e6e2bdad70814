/* SPDX-License-Identifier: 0BSD
 * The Z80 while it runs: its busiest registers in a struct that the compiler keeps in the host's
 * registers, and the machine cycles that instructions are made of.
 *
 * The headers in this folder are the one definition of the instructions. A file makes an
 * interpreter of them by defining the bus functions declared here, and including interpreter.h. */
#pragma once

#include "spectrum/spectrum.h"

/* Sanitizers would keep the Core in memory and take minutes over the one huge function, to check
 * 16-bit indices into 64K. The tests' own interpreter is built small instead, and with them. */
#ifndef Z80_INLINE
#define Z80_UNCHECKED __attribute__((no_sanitize("address", "undefined", "thread")))
#define Z80_INLINE static inline __attribute__((always_inline)) Z80_UNCHECKED
#define Z80_INTERPRETER static Z80_UNCHECKED
#endif

#define SELDOM(condition) __builtin_expect_with_probability(!!(condition), 0, 0.999)

typedef struct Bus Bus;

/* What is seldom read. Being volatile keeps it out of the host's registers, which are few. */
typedef volatile struct {
    uint32_t flagged_at; /* `fetches` when flags were last worked out */
    uint32_t marked_at;  /* `fetches` when cpu->after was last set */
    uint16_t *index;     /* IX or IY, by the last prefix */
} Aside;

typedef struct {
    Bus *bus;
    Z80 *cpu; /* the registers that are not here */
    uint8_t *memory;
    Aside *aside;
    size_t time;
    uint32_t fetches; /* since the interpreter was entered */
    uint16_t pc, bc, de, hl;
    uint8_t a, f;
} Core;

/* What is on the address lines, so that a bus can rule out contention without looking. */
typedef enum { ACCESS_CODE, ACCESS_REFRESH, ACCESS_DATA } Access;

/* Whether the address of a port looks like that of contended memory. */
Z80_INLINE bool bus_contends_port(const Core *z, uint16_t port);

/* These add only the time for which the Z80 is held up. */
Z80_INLINE void bus_wait(Core *z, uint16_t address, Access access);
Z80_INLINE void bus_wait_port(Core *z, uint16_t port);

/* These add the cycles' own time as well. Each idle cycle may be held up. */
Z80_INLINE void store(Core *z, uint16_t address, uint8_t value);
Z80_INLINE void bus_idle(Core *z, uint16_t address, Access access, int cycles);

Z80_INLINE uint8_t bus_read(Core *z, uint16_t address);
Z80_INLINE uint8_t bus_in(Core *z, uint16_t port);
Z80_INLINE void bus_out(Core *z, uint16_t port, uint8_t value);

/* Asked after each instruction. bus_pause makes the answer yes. */
Z80_INLINE bool bus_wants_pause(Core *z);
Z80_INLINE void bus_pause(Core *z);

/* Whether it is sure to want none after one more round of the block instruction at `address`. */
Z80_INLINE bool bus_lets_repeat(const Core *z, uint16_t address);

Z80_INLINE Core core_enter(Bus *bus, Spectrum *spectrum, Aside *aside)
{
    Z80 *cpu = &spectrum->cpu;
    aside->flagged_at = z80_after_flags(cpu->after) ? 0 : UINT32_MAX;
    aside->marked_at = UINT32_MAX;
    return (Core){.bus = bus,
                  .cpu = cpu,
                  .memory = spectrum->memory,
                  .aside = aside,
                  .time = spectrum->frame_time,
                  .pc = cpu->pc,
                  .bc = cpu->bc,
                  .de = cpu->de,
                  .hl = cpu->hl,
                  .a = cpu->a,
                  .f = cpu->f};
}

/* Returns the time. */
Z80_INLINE uint32_t core_leave(const Core *z)
{
    Z80 *cpu = z->cpu;
    cpu->pc = z->pc;
    cpu->bc = z->bc;
    cpu->de = z->de;
    cpu->hl = z->hl;
    cpu->a = z->a;
    cpu->f = z->f;
    cpu->r = z80_refreshed(cpu->r, z->fetches);
    cpu->fetches += z->fetches;
    if (z->aside->marked_at != z->fetches)
        cpu->after = z->aside->flagged_at == z->fetches ? Z80_AFTER_FLAGS : Z80_AFTER_OTHER;
    return z->time;
}

Z80_INLINE void mark(Core *z, Z80After after)
{
    z->cpu->after = after;
    z->aside->marked_at = z->fetches;
}

Z80_INLINE uint8_t read_cycle(Core *z, uint16_t address, Access access, int cycles)
{
    bus_wait(z, address, access);
    z->time += cycles;
    return bus_read(z, address);
}

Z80_INLINE uint8_t fetch_opcode(Core *z)
{
    z->fetches++;
    return read_cycle(z, z->pc++, ACCESS_CODE, 4);
}

Z80_INLINE uint8_t operand(Core *z)
{
    return read_cycle(z, z->pc++, ACCESS_CODE, 3);
}

Z80_INLINE void skip_operand(Core *z)
{
    bus_wait(z, z->pc++, ACCESS_CODE);
    z->time += 3;
}

Z80_INLINE uint16_t operand_word(Core *z)
{
    uint8_t low = operand(z);
    return low | operand(z) << 8;
}

Z80_INLINE uint8_t load(Core *z, uint16_t address)
{
    return read_cycle(z, address, ACCESS_DATA, 3);
}

/* Internal cycles leave the last address on the bus: the refresh's, an operand's or the data's. */
Z80_INLINE void idle(Core *z, int cycles)
{
    bus_idle(z, z->cpu->i << 8 | z80_refreshed(z->cpu->r, z->fetches), ACCESS_REFRESH, cycles);
}

Z80_INLINE void idle_on_operand(Core *z, int cycles)
{
    bus_idle(z, z->pc - 1, ACCESS_CODE, cycles);
}

Z80_INLINE void idle_on(Core *z, uint16_t address, int cycles)
{
    bus_idle(z, address, ACCESS_DATA, cycles);
}

/* Any even port is the ULA's own. */
Z80_INLINE void port_first_cycle(Core *z, uint16_t port)
{
    if (bus_contends_port(z, port))
        bus_wait_port(z, port);
    z->time++;
}

Z80_INLINE void port_middle_cycles(Core *z, uint16_t port)
{
    bool each = (port & 1) && bus_contends_port(z, port);
    if (each || !(port & 1))
        bus_wait_port(z, port);
    for (int cycle = 0; cycle < 2; cycle++) {
        z->time++;
        if (each)
            bus_wait_port(z, port);
    }
}

Z80_INLINE uint8_t port_in(Core *z, uint16_t port)
{
    port_first_cycle(z, port);
    port_middle_cycles(z, port);
    uint8_t value = bus_in(z, port);
    z->time++;
    return value;
}

Z80_INLINE void port_out(Core *z, uint16_t port, uint8_t value)
{
    port_first_cycle(z, port);
    bus_out(z, port, value);
    port_middle_cycles(z, port);
    z->time++;
}

Z80_INLINE void push(Core *z, uint16_t value)
{
    uint16_t sp = z->cpu->sp;
    z->cpu->sp = sp - 2;
    store(z, sp - 1, value >> 8);
    store(z, sp - 2, value);
}

Z80_INLINE uint16_t pop(Core *z)
{
    uint16_t sp = z->cpu->sp;
    z->cpu->sp = sp + 2;
    uint8_t low = load(z, sp);
    return low | load(z, sp + 1) << 8;
}
