/* SPDX-License-Identifier: 0BSD
 * The machine's main loop: between the interpreters' stretches it sees to interrupts, the end of
 * the frame, the tape's trap and the caller's stops. */
#include "spectrum/beeper.h"
#include "spectrum/bus.h"
#include "spectrum/display.h"
#include "spectrum/input_log.h"
#include "spectrum/rom_loader.h"

enum {
    /* How long the careful interpreter runs before the quick one is tried again. */
    CAREFUL_TSTATES = 2 * LINE_TSTATES,
    LONGEST_OPCODE = 4
};

/* A Bus is too large for every stack, and is quicker to tidy than to clear. */
static Bus *threads_bus(void)
{
    static PER_THREAD Bus bus;
    if (!bus.delays) {
        memset(bus.attention + RAM_START - LONGEST_OPCODE, ATTEND_LOW, BANK_SIZE + LONGEST_OPCODE);
        memset(bus.attention + TOP_BANK_START - LONGEST_OPCODE, ATTEND_TOP,
               BANK_SIZE + LONGEST_OPCODE);
    }
    return &bus;
}

static Bus *bus_open(Spectrum *spectrum, const Peripherals *plugged, Stops stops)
{
    Bus *bus = threads_bus();
    bus->delays = ula_delays(spectrum->model);
    bus->spectrum = spectrum;
    bus->plugged = plugged ? *plugged : (Peripherals){0};
    bus->sounded = spectrum->frame_time;
    bus_arrange(bus);
    for (size_t i = 0; i < stops.count; i++)
        bus->attention[stops.addresses[i]] |= ATTEND_STOP;
    if (bus_has(bus, tape))
        bus->attention[ROM_LOADER_LISTENS] |= ATTEND_TRAP;
    if (bus->plugged.display)
        display_put_beam(bus->plugged.display, spectrum, spectrum->frame_time);
    if (bus->plugged.beeper)
        beeper_set_clock(bus->plugged.beeper, spectrum_hz(spectrum));
    return bus;
}

static void bus_close(Bus *bus, Stops stops)
{
    for (size_t i = 0; i < stops.count; i++)
        bus->attention[stops.addresses[i]] &= ~ATTEND_STOP;
    bus->attention[ROM_LOADER_LISTENS] &= ~ATTEND_TRAP;
}

/* For over a third of each frame nothing is contended. Returns when that next changes. */
static uint32_t follow_ula(Bus *bus)
{
    const uint32_t time = bus->spectrum->frame_time, begin = bus->delays->begin,
                   end = bus->delays->end;
    const bool is_drawing = time >= begin && time < end;
    if (is_drawing != bus->is_drawing) {
        bus->is_drawing = is_drawing;
        bus_arrange(bus);
    }
    return time < begin ? begin : is_drawing ? end : UINT32_MAX;
}

static bool interrupt_is_held(const Spectrum *spectrum)
{
    return spectrum->frame_time < spectrum_timings[spectrum->model].interrupt;
}

static bool interrupt_is_due(const Spectrum *spectrum)
{
    return interrupt_is_held(spectrum) && spectrum->cpu.iff1 && spectrum->cpu.after != Z80_AFTER_EI;
}

/* Once the fetches fall alike in two lines running, they do in all the rest. Returns how many. */
static uint32_t fetch_while_contended(const Bus *bus, uint32_t limit)
{
    const uint32_t line = spectrum_timings[bus->spectrum->model].line;
    uint32_t time = bus->spectrum->frame_time, fetches = 0;
    while (time < limit) {
        const uint32_t line_later = time + line;
        uint32_t in_line = 0;
        for (; time < MIN(limit, line_later); in_line++)
            time += bus->delays->once[time] + 4;
        const uint32_t repeats = time == line_later && time < limit ? (limit - time) / line : 0;
        time += repeats * line;
        fetches += (1 + repeats) * in_line;
    }
    bus->spectrum->frame_time = time;
    return fetches;
}

/* A halted Z80 keeps fetching from the address after the HALT. */
static void stay_halted(const Bus *bus, uint32_t limit)
{
    Spectrum *spectrum = bus->spectrum;
    Z80 *cpu = &spectrum->cpu;
    uint32_t fetches = 0;
    if (bus_contends(bus, cpu->pc + 1)) {
        fetches = fetch_while_contended(bus, limit);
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
    bool contended = (bus->attention[spectrum->cpu.pc] & bus->contended_code) ||
                     bus_contends(bus, spectrum->cpu.i << 8);
    if (contended) {
        bus_set_limit(bus, MIN(limit, spectrum->frame_time + CAREFUL_TSTATES), 0);
        bus_run_careful(bus);
    } else {
        bus_set_limit(bus, limit, bus->contended_code);
        bus_run_quick(bus);
    }
}

static void step(Bus *bus, uint32_t limit)
{
    Spectrum *spectrum = bus->spectrum;
    const uint32_t change = follow_ula(bus);
    limit = MIN(limit, change);
    if (interrupt_is_due(spectrum)) {
        bus_take_interrupt(bus);
        if (bus_has(bus, inputs))
            input_log_end_frame(bus->plugged.inputs, spectrum);
        return;
    }
    if (interrupt_is_held(spectrum) && spectrum->cpu.iff1)
        limit = spectrum->frame_time + 1;
    if (spectrum->cpu.halted) {
        stay_halted(bus, limit);
        return;
    }
    if (bus_has(bus, tape) && spectrum->cpu.pc == ROM_LOADER_LISTENS &&
        rom_loader_is_in(spectrum)) {
        ula_catch_up_sound(bus, spectrum->frame_time);
        rom_loader_serve(spectrum, bus->plugged.tape);
    }
    run_instructions(bus, limit);
}

static void catch_up(Bus *bus)
{
    ula_catch_up_sound(bus, bus->spectrum->frame_time);
    ula_catch_up_display(bus, bus->spectrum->frame_time);
}

static void end_frame(Bus *bus)
{
    Spectrum *spectrum = bus->spectrum;
    catch_up(bus);
    spectrum->frames++;
    bus->sounded = spectrum->frame_time -= spectrum_frame_tstates(spectrum);
    if (bus->plugged.display)
        display_put_beam(bus->plugged.display, spectrum, 0);
    if (bus_has(bus, inputs))
        input_log_end_frame(bus->plugged.inputs, spectrum);
}

bool spectrum_is_at(const Spectrum *spectrum, uint16_t address)
{
    return spectrum->cpu.pc == address && !spectrum->cpu.halted && !interrupt_is_due(spectrum);
}

static bool is_at_stop(const Bus *bus)
{
    const Spectrum *spectrum = bus->spectrum;
    return (bus->attention[spectrum->cpu.pc] & ATTEND_STOP) &&
           spectrum_is_at(spectrum, spectrum->cpu.pc);
}

bool spectrum_run(Spectrum *spectrum, const Peripherals *plugged, Stops stops, uint64_t budget)
{
    Bus *bus = bus_open(spectrum, plugged, stops);
    uint64_t start = spectrum_time(spectrum), spent = 0;
    bool stopped;
    do {
        step(bus, spectrum->frame_time + CLAMP(budget - spent, 1, spectrum_frame_left(spectrum)));
        if (spectrum->frame_time >= spectrum_frame_tstates(spectrum))
            end_frame(bus);
        stopped = is_at_stop(bus);
        spent = spectrum_time(spectrum) - start;
    } while (!stopped && spent < budget);
    catch_up(bus);
    bus_close(bus, stops);
    return stopped;
}
