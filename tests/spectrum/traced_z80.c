#include "traced_z80.h"

#define Z80_INLINE static inline __attribute__((unused))
#define Z80_INTERPRETER static
#ifndef __clang__
#pragma GCC optimize("O0")
#endif
#include "spectrum/z80/interpreter.h"

#include <string.h>

struct Bus {
    GString *trace;
    size_t limit;
};

static void note(Core *z, size_t time, const char *kind, uint16_t address, int data)
{
    if (!z->bus->trace)
        return;
    g_string_append_printf(z->bus->trace, "%5zu %s %04x", time, kind, address);
    if (data >= 0)
        g_string_append_printf(z->bus->trace, " %02x", data);
    g_string_append_c(z->bus->trace, '\n');
}

Z80_INLINE void bus_wait(Core *z, uint16_t address, Access access)
{
    note(z, z->time, "MC", address, -1);
}

Z80_INLINE bool bus_contends_port(const Core *z, uint16_t port)
{
    return (port & 0xC000) == 0x4000;
}

Z80_INLINE void bus_wait_port(Core *z, uint16_t port)
{
    note(z, z->time, "PC", port, -1);
}

Z80_INLINE void bus_idle(Core *z, uint16_t address, Access access, int cycles)
{
    for (int cycle = 0; cycle < cycles; cycle++)
        note(z, z->time++, "MC", address, -1);
}

Z80_INLINE uint8_t bus_read(Core *z, uint16_t address)
{
    note(z, z->time, "MR", address, z->memory[address]);
    return z->memory[address];
}

Z80_INLINE void store(Core *z, uint16_t address, uint8_t value)
{
    bus_wait(z, address, ACCESS_DATA);
    z->time += 3;
    note(z, z->time, "MW", address, value);
    z->memory[address] = value;
}

/* The cases list a read where its cycle begins, two T-states before the byte is taken. */
Z80_INLINE uint8_t bus_in(Core *z, uint16_t port)
{
    GString *trace = z->bus->trace;
    g_autofree char *waited = g_strdup_printf("%5zu PC", z->time - 2);
    const char *found = strstr(trace->str, waited);
    g_autofree char *later = g_strdup(found ? found : "");
    g_string_truncate(trace, trace->len - strlen(later));
    note(z, z->time - 2, "PR", port, port >> 8);
    g_string_append(trace, later);
    return port >> 8;
}

Z80_INLINE void bus_out(Core *z, uint16_t port, uint8_t value)
{
    note(z, z->time, "PW", port, value);
}

Z80_INLINE bool bus_wants_pause(Core *z)
{
    return z->time >= z->bus->limit;
}

Z80_INLINE bool bus_lets_repeat(const Core *z, uint16_t address)
{
    enum { ROUND_LEFT = 13 };
    return z->time + ROUND_LEFT < z->bus->limit;
}

Z80_INLINE void bus_pause(Core *z)
{
    z->bus->limit = 0;
}

void traced_z80_run(Spectrum *spectrum, uint32_t end, GString *trace)
{
    while (spectrum->frame_time < end && (trace || !spectrum->cpu.halted))
        spectrum->frame_time = interpret(&(Bus){trace, end}, spectrum);
}
