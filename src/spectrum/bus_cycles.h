/* SPDX-License-Identifier: 0BSD
 * The Spectrum's bus for an interpreter. The file that includes this defines BUS_IS_CAREFUL. */
#pragma once

/* GCC would otherwise merge the instructions' jumps into one, and pack registers into vectors. */
#ifndef __clang__
#pragma GCC optimize("no-gcse", "no-crossjumping", "no-tree-tail-merge", "no-tree-vectorize",      \
                     "no-tree-slp-vectorize", "no-tree-pre", "no-code-hoisting")
#endif

#include "spectrum/bus.h"
#include "spectrum/screen.h"
#include "spectrum/z80/interpreter.h"

/* In contended code each look-up would wait for the last. A branch lets the host run on past the
 * many that find no delay, and the asm keeps the compiler from removing it. */
Z80_INLINE void wait_for(Core *z, const uint8_t *delays)
{
    const size_t delay = delays[z->time];
    if (!BUS_IS_CAREFUL) {
        z->time += delay;
    } else if (delay) {
        z->time += delay;
        __asm__ volatile("" : "+r"(z->time));
    }
}

Z80_INLINE bool is_held_up(const Core *z, uint16_t address, Access access)
{
    if (access != ACCESS_DATA)
        return BUS_IS_CAREFUL && bus_contends(z->bus, address);
    return SELDOM(bus_contends(z->bus, address));
}

Z80_INLINE bool bus_contends_port(const Core *z, uint16_t port)
{
    return bus_contends(z->bus, port);
}

Z80_INLINE void bus_wait_port(Core *z, uint16_t port)
{
    wait_for(z, z->bus->delays->once);
}

Z80_INLINE void bus_wait(Core *z, uint16_t address, Access access)
{
    if (is_held_up(z, address, access))
        wait_for(z, z->bus->delays->once);
}

Z80_INLINE void bus_idle(Core *z, uint16_t address, Access access, int cycles)
{
    if (!is_held_up(z, address, access)) {
        z->time += cycles;
        return;
    }
    const UlaDelays *delays = z->bus->delays;
    for (; cycles >= 5; cycles -= 5) {
        wait_for(z, delays->five);
        z->time += 5;
    }
    for (; cycles >= 2; cycles -= 2) {
        wait_for(z, delays->twice);
        z->time += 2;
    }
    if (cycles) {
        wait_for(z, delays->once);
        z->time += 1;
    }
}

Z80_INLINE uint8_t bus_read(Core *z, uint16_t address)
{
    return z->memory[address];
}

Z80_INLINE void store(Core *z, uint16_t address, uint8_t value)
{
    if (SELDOM(address < z->bus->plain_stores_from)) {
        if (SELDOM(address < RAM_START)) {
            value = z->memory[address];
        } else {
            if (bus_contends(z->bus, address))
                wait_for(z, z->bus->delays->once);
            if (SELDOM(z->bus->plugged.display) && address % BANK_SIZE < SCREEN_SIZE)
                ula_catch_up_display(z->bus, z->time + 3);
            if (SELDOM(z->bus->is_mirrored))
                z->memory[address ^ z->bus->mirror_lines[address / BANK_SIZE]] = value;
        }
    }
    z->time += 3;
    z->memory[address] = value;
}

Z80_INLINE uint8_t bus_in(Core *z, uint16_t port)
{
    /* The tape deck knows a loader by its code and by how it counts. */
    z->cpu->pc = z->pc;
    z->cpu->bc = z->bc;
    z->cpu->de = z->de;
    z->cpu->hl = z->hl;
    return ula_read_port(z->bus, port, z->time);
}

Z80_INLINE void bus_out(Core *z, uint16_t port, uint8_t value)
{
    ula_write_port(z->bus, port, value, z->time);
}

Z80_INLINE bool bus_wants_pause(Core *z)
{
    return SELDOM((uint32_t)z->time >= z->bus->limits[z->bus->attention[z->pc]]);
}

/* A store through a mirror might overwrite the instruction unseen. */
Z80_INLINE bool bus_lets_repeat(const Core *z, uint16_t address)
{
    enum { LONGEST_ROUND = 80 };
    return z->time + LONGEST_ROUND < z->bus->limits[z->bus->attention[address]] &&
           !z->bus->is_mirrored;
}

Z80_INLINE void bus_pause(Core *z)
{
    bus_set_limit(z->bus, 0, 0);
}

static void run_interpreter(Bus *bus)
{
    Spectrum *spectrum = bus->spectrum;
    spectrum->frame_time = interpret(bus, spectrum);
}
