/* SPDX-License-Identifier: 0BSD */
#include "spectrum/beeper.h"
#include "spectrum/bus.h"
#include "spectrum/display.h"
#include "spectrum/input_log.h"
#include "spectrum/tape_deck.h"

/* Each answers when these of the address lines are as its port has them. */
enum { KEMPSTON_LINES = 0xE0, PAGING_LINES = 0x8002, AY_LINES = 0xC002 };

enum { PORT_EAR = 0x40, PORT_IDLE = 0xA0, FIRST_FETCH_AFTER_PIXEL = 2 };

static bool is_128k_port(const Bus *bus, uint16_t port, uint16_t wanted, uint16_t lines)
{
    return bus->spectrum->model == SPECTRUM_128K && !((port ^ wanted) & lines);
}

static uint64_t time_since_start(const Spectrum *spectrum, uint32_t frame_time)
{
    return spectrum->frames * spectrum_frame_tstates(spectrum) + frame_time;
}

static float loudness(const Bus *bus)
{
    bool ear = bus_has(bus, tape) && tape_deck_level(bus->plugged.tape);
    return 0.8f * bus->spectrum->speaker + 0.05f * bus->spectrum->mic + 0.15f * ear;
}

void ula_catch_up_sound(Bus *bus, uint32_t time)
{
    const Spectrum *spectrum = bus->spectrum;
    Beeper *beeper = bus->plugged.beeper;
    while (bus->sounded < time) {
        if (beeper)
            beeper_set_level(beeper, loudness(bus));
        uint32_t step = time - bus->sounded;
        if (bus_has(bus, tape))
            step = tape_deck_advance(bus->plugged.tape, step);
        if (beeper && spectrum->model == SPECTRUM_128K)
            beeper_advance_with_chip(beeper, &spectrum->ay,
                                     time_since_start(spectrum, bus->sounded), step);
        else if (beeper)
            beeper_advance(beeper, step);
        bus->sounded += step;
    }
}

/* What a port with nothing on it reads: the byte that the ULA is fetching, if any. */
static uint8_t floating_bus(const Spectrum *spectrum, uint32_t time)
{
    const Timing *timing = &spectrum_timings[spectrum->model];
    uint32_t since = time - timing->first_pixel - FIRST_FETCH_AFTER_PIXEL, y = since / timing->line;
    uint32_t along = since % timing->line, phase = along % FETCH_GROUP_TSTATES;
    if (y >= SCREEN_HEIGHT || along >= FETCHING_TSTATES || phase >= 4)
        return 0xFF;
    int column = along / FETCH_GROUP_TSTATES * 2 + phase / 2;
    int offset = phase & 1 ? screen_attribute_offset(column, y) : screen_bitmap_offset(column, y);
    return spectrum_screen(spectrum)[offset];
}

/* As on an issue 3 board, the EAR bit follows the speaker when the tape is silent. */
static uint8_t read_own_port(Bus *bus, uint16_t port, uint32_t time)
{
    const Spectrum *spectrum = bus->spectrum;
    bool ear = spectrum->speaker;
    if (bus_has(bus, tape)) {
        ula_catch_up_sound(bus, time);
        tape_deck_notice_read(bus->plugged.tape, spectrum);
        ear ^= tape_deck_level(bus->plugged.tape);
    }
    return PORT_IDLE | (ear ? PORT_EAR : 0) | keyboard_read(spectrum->keys, port >> 8);
}

void ula_catch_up_display(Bus *bus, uint32_t time)
{
    if (bus->plugged.display)
        display_catch_up(bus->plugged.display, bus->spectrum, time);
}

static void page(Bus *bus, uint8_t value, uint32_t time)
{
    const uint8_t contended_code = bus->contended_code;
    if ((bus->spectrum->paging ^ value) & PAGING_SECOND_SCREEN)
        ula_catch_up_display(bus, time);
    spectrum_page(bus->spectrum, value);
    bus_arrange(bus);
    if (bus->contended_code != contended_code)
        bus_set_limit(bus, 0, 0); /* the other interpreter may be needed */
}

uint8_t ula_read_port(Bus *bus, uint16_t port, uint32_t time)
{
    uint8_t value;
    if (!(port & 1))
        value = read_own_port(bus, port, time);
    else if (!(port & KEMPSTON_LINES))
        value = bus->spectrum->joystick;
    else if (is_128k_port(bus, port, AY_SELECT_PORT, AY_LINES))
        value = ay_read(&bus->spectrum->ay);
    else
        value = floating_bus(bus->spectrum, time);
    /* The 128K's latch cannot tell a read from a write. */
    if (is_128k_port(bus, port, PAGING_PORT, PAGING_LINES))
        page(bus, value, time);
    if (bus_has(bus, inputs))
        input_log_add_read(bus->plugged.inputs, value);
    return value;
}

void ula_write_port(Bus *bus, uint16_t port, uint8_t value, uint32_t time)
{
    Spectrum *spectrum = bus->spectrum;
    if (!(port & 1)) {
        if (spectrum->border != (value & ULA_BORDER))
            ula_catch_up_display(bus, time);
        ula_catch_up_sound(bus, time);
        spectrum_set_outputs(spectrum, value);
    }
    if (is_128k_port(bus, port, PAGING_PORT, PAGING_LINES)) {
        page(bus, value, time);
    } else if (is_128k_port(bus, port, AY_SELECT_PORT, AY_LINES)) {
        spectrum->ay.selected = value;
    } else if (is_128k_port(bus, port, AY_DATA_PORT, AY_LINES)) {
        if (spectrum->ay.selected == AY_ENVELOPE_SHAPE || ay_read(&spectrum->ay) != value)
            ula_catch_up_sound(bus, time);
        ay_write(&spectrum->ay, value, time_since_start(spectrum, time));
    } else if (port == PAGING_PORT) {
        spectrum->sought_paging = true;
    }
}
