/* The machine's main loop: between the interpreters' stretches it sees to interrupts, the end of
 * the frame, the tape's trap and the caller's stops. */
#include "spectrum/bus.h"
#include "spectrum/display.h"
#include "spectrum/input_log.h"
#include "spectrum/rom_loader.h"

#include <string.h>

/* How long the careful interpreter runs before the quick one is tried again. */
enum { CAREFUL_TSTATES = 2 * LINE_TSTATES };

static void bus_init(Bus *bus, Spectrum *spectrum, const Peripherals *plugged, Stops stops)
{
    ula_init();
    bus->spectrum = spectrum;
    bus->plugged = plugged ? *plugged : (Peripherals){0};
    bus->sounded = spectrum->frame_time;
    memset(bus->attention, 0, MEMORY_SIZE);
    memset(bus->attention + NEAR_CONTENDED, ATTEND_CONTENDED, CONTENDED_END - NEAR_CONTENDED);
    for (size_t i = 0; i < stops.count; i++)
        bus->attention[stops.addresses[i]] |= ATTEND_STOP;
    if (bus->plugged.tape && rom_loader_is_in(&spectrum->rom))
        bus->attention[ROM_LOADER_LISTENS] |= ATTEND_TRAP;
    if (bus->plugged.display)
        display_put_beam(bus->plugged.display, spectrum->frame_time);
}

static bool interrupt_is_due(const Spectrum *spectrum)
{
    return spectrum->frame_time < INTERRUPT_TSTATES && spectrum->cpu.iff1 &&
           spectrum->cpu.after != Z80_AFTER_EI;
}

/* A halted Z80 keeps fetching from the address after the HALT. */
static void stay_halted(Spectrum *spectrum, uint32_t limit)
{
    Z80 *cpu = &spectrum->cpu;
    uint32_t fetches = 0;
    if (z80_address_is_contended(cpu->pc + 1)) {
        for (; spectrum->frame_time < limit; fetches++)
            spectrum->frame_time += ula_delays.once[spectrum->frame_time] + 4;
    } else {
        fetches = (limit - spectrum->frame_time + 3) / 4;
        spectrum->frame_time += 4 * fetches;
    }
    cpu->r = z80_refreshed(cpu->r, fetches);
    cpu->fetches += fetches;
    cpu->after = Z80_AFTER_OTHER;
}

static void run_instructions(Bus *bus, uint32_t limit)
{
    Spectrum *spectrum = bus->spectrum;
    bool contended = (bus->attention[spectrum->cpu.pc] & ATTEND_CONTENDED) ||
                     z80_address_is_contended(spectrum->cpu.i << 8);
    bus->limit = contended ? MIN(limit, spectrum->frame_time + CAREFUL_TSTATES) : limit;
    if (contended || bus->plugged.display)
        bus_run_careful(bus);
    else
        bus_run_quick(bus);
}

static void step(Bus *bus, uint32_t limit)
{
    Spectrum *spectrum = bus->spectrum;
    if (interrupt_is_due(spectrum)) {
        bus_take_interrupt(bus);
        if (bus->plugged.inputs)
            input_log_end_frame(bus->plugged.inputs, spectrum);
        return;
    }
    if (spectrum->frame_time < INTERRUPT_TSTATES && spectrum->cpu.iff1)
        limit = spectrum->frame_time + 1;
    if (spectrum->cpu.halted) {
        stay_halted(spectrum, limit);
        return;
    }
    if (bus->attention[spectrum->cpu.pc] & ATTEND_TRAP) {
        ula_catch_up_sound(bus, spectrum->frame_time);
        rom_loader_serve(spectrum, bus->plugged.tape);
    }
    run_instructions(bus, limit);
}

static void catch_up(Bus *bus)
{
    ula_catch_up_sound(bus, bus->spectrum->frame_time);
    if (bus->plugged.display)
        display_catch_up(bus->plugged.display, bus->spectrum, bus->spectrum->frame_time);
}

static void end_frame(Bus *bus)
{
    Spectrum *spectrum = bus->spectrum;
    catch_up(bus);
    spectrum->frames++;
    bus->sounded = spectrum->frame_time -= FRAME_TSTATES;
    if (bus->plugged.display)
        display_put_beam(bus->plugged.display, 0);
    if (bus->plugged.inputs)
        input_log_end_frame(bus->plugged.inputs, spectrum);
}

/* Not while an interrupt comes first, or its return would be a second arrival. */
static bool is_at_stop(const Bus *bus)
{
    const Spectrum *spectrum = bus->spectrum;
    return (bus->attention[spectrum->cpu.pc] & ATTEND_STOP) && !spectrum->cpu.halted &&
           !interrupt_is_due(spectrum);
}

bool spectrum_run(Spectrum *spectrum, const Peripherals *plugged, Stops stops, uint64_t budget)
{
    Bus bus;
    bus_init(&bus, spectrum, plugged, stops);
    uint64_t start = spectrum_time(spectrum), spent = 0;
    bool stopped;
    do {
        step(&bus, spectrum->frame_time + CLAMP(budget - spent, 1, spectrum_frame_left(spectrum)));
        if (spectrum->frame_time >= FRAME_TSTATES)
            end_frame(&bus);
        stopped = is_at_stop(&bus);
        spent = spectrum_time(spectrum) - start;
    } while (!stopped && spent < budget);
    catch_up(&bus);
    return stopped;
}
