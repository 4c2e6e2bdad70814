/* The Spectrum's bus for an interpreter. The file that includes this defines BUS_IS_CAREFUL. */
#pragma once

/* GCC would otherwise merge the instructions' jumps into one, and pack registers into vectors. */
#ifndef __clang__
#pragma GCC optimize("no-gcse", "no-crossjumping", "no-tree-tail-merge", "no-tree-vectorize",      \
                     "no-tree-slp-vectorize", "no-tree-pre", "no-code-hoisting")
#endif

#include "spectrum/bus.h"
#include "spectrum/display.h"
#include "spectrum/z80/interpreter.h"

Z80_INLINE bool is_held_up(uint16_t address, Access access)
{
    if (access != ACCESS_DATA)
        return BUS_IS_CAREFUL && z80_address_is_contended(address);
    return G_UNLIKELY(z80_address_is_contended(address));
}

Z80_INLINE void bus_wait_port(Core *z, uint16_t port)
{
    z->time += ula_delays[z->time];
}

Z80_INLINE void bus_wait(Core *z, uint16_t address, Access access)
{
    if (is_held_up(address, access))
        z->time += ula_delays[z->time];
}

Z80_INLINE void bus_idle(Core *z, uint16_t address, Access access, int cycles)
{
    if (is_held_up(address, access))
        for (int cycle = 0; cycle < cycles; cycle++)
            z->time += ula_delays[z->time] + 1;
    else
        z->time += cycles;
}

Z80_INLINE uint8_t bus_read(Core *z, uint16_t address)
{
    return z->memory[address];
}

Z80_INLINE void bus_write(Core *z, uint16_t address, uint8_t value)
{
    if (G_UNLIKELY(address < RAM_START))
        return;
    if (BUS_IS_CAREFUL &&
        G_UNLIKELY(address < SCREEN_ADDRESS + SCREEN_SIZE && z->bus->plugged.display))
        display_catch_up(z->bus->plugged.display, z->bus->spectrum, z->time);
    z->memory[address] = value;
}

Z80_INLINE uint8_t bus_in(Core *z, uint16_t port)
{
    z->cpu->bc = z->bc; /* the tape deck knows a loader by how it counts */
    return ula_read_port(z->bus, port, z->time);
}

Z80_INLINE void bus_out(Core *z, uint16_t port, uint8_t value)
{
    ula_write_port(z->bus, port, value, z->time);
}

Z80_INLINE bool bus_wants_pause(Core *z)
{
    uint8_t reasons = BUS_IS_CAREFUL ? ATTEND_STOP | ATTEND_TRAP : UINT8_MAX;
    return G_UNLIKELY(z->time >= z->bus->limit) || G_UNLIKELY(z->bus->attention[z->pc] & reasons);
}

Z80_INLINE void bus_pause(Core *z)
{
    z->bus->limit = 0;
}

static void run_interpreter(Bus *bus)
{
    Spectrum *spectrum = bus->spectrum;
    spectrum->frame_time = interpret(bus, &spectrum->cpu, spectrum->memory, spectrum->frame_time);
}
