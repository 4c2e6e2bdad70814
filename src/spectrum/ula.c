#include "spectrum/beeper.h"
#include "spectrum/bus.h"
#include "spectrum/display.h"
#include "spectrum/input_log.h"
#include "spectrum/tape_deck.h"

#include <string.h>

enum {
    /* The ULA fetches two bytes and their attributes in every eight T-states of a line's 128. */
    FETCH_GROUP_TSTATES = 8,
    FETCHING_TSTATES = SCREEN_WIDTH / 2,
    FIRST_DELAY_TIME = FIRST_PIXEL_TIME - 1,
    FIRST_FETCH_TIME = FIRST_PIXEL_TIME + 2,
    KEMPSTON_ADDRESS_LINES = 0xE0
};

enum { PORT_EAR = 0x40, PORT_IDLE = 0xA0 };

UlaDelays ula_delays;

/* `time` counts from a line's first delay. */
static int delay_at(int time)
{
    static const uint8_t pattern[FETCH_GROUP_TSTATES] = {6, 5, 4, 3, 2, 1, 0, 0};
    return time >= 0 && time < FETCHING_TSTATES ? pattern[time % FETCH_GROUP_TSTATES] : 0;
}

static void fill_delays(uint8_t *delays, int accesses)
{
    uint8_t line[LINE_TSTATES] = {0};
    for (int start = 0; start < LINE_TSTATES; start++)
        for (int i = 0; i < accesses; i++)
            line[start] += delay_at(start - accesses + line[start] + i);
    for (int y = 0; y < SCREEN_HEIGHT; y++)
        memcpy(delays + FIRST_DELAY_TIME - accesses + y * LINE_TSTATES, line, sizeof line);
}

void ula_init(void)
{
    static gsize done;
    if (!g_once_init_enter(&done))
        return;
    fill_delays(ula_delays.once, 1);
    fill_delays(ula_delays.twice, 2);
    fill_delays(ula_delays.five, 5);
    g_once_init_leave(&done, 1);
}

static float loudness(const Bus *bus)
{
    bool ear = bus->plugged.tape && tape_deck_level(bus->plugged.tape);
    return 0.8f * bus->spectrum->speaker + 0.05f * bus->spectrum->mic + 0.15f * ear;
}

void ula_catch_up_sound(Bus *bus, uint32_t time)
{
    TapeDeck *tape = bus->plugged.tape;
    Beeper *beeper = bus->plugged.beeper;
    while (bus->sounded < time) {
        if (beeper)
            beeper_set_level(beeper, loudness(bus));
        uint32_t step = time - bus->sounded;
        if (tape)
            step = tape_deck_advance(tape, step);
        if (beeper)
            beeper_advance(beeper, step);
        bus->sounded += step;
    }
}

/* What a port with nothing on it reads: the byte that the ULA is fetching, if any. */
static uint8_t floating_bus(const Spectrum *spectrum, uint32_t time)
{
    uint32_t since = time - FIRST_FETCH_TIME, y = since / LINE_TSTATES;
    uint32_t along = since % LINE_TSTATES, phase = along % FETCH_GROUP_TSTATES;
    if (y >= SCREEN_HEIGHT || along >= FETCHING_TSTATES || phase >= 4)
        return 0xFF;
    int column = along / FETCH_GROUP_TSTATES * 2 + phase / 2;
    int offset = phase & 1 ? screen_attribute_offset(column, y) : screen_bitmap_offset(column, y);
    return spectrum->memory[SCREEN_ADDRESS + offset];
}

/* As on an issue 3 board, the EAR bit follows the speaker when the tape is silent. */
static uint8_t read_own_port(Bus *bus, uint16_t port, uint32_t time)
{
    const Spectrum *spectrum = bus->spectrum;
    bool ear = spectrum->speaker;
    if (bus->plugged.tape) {
        ula_catch_up_sound(bus, time);
        tape_deck_notice_read(bus->plugged.tape, spectrum);
        ear ^= tape_deck_level(bus->plugged.tape);
    }
    return PORT_IDLE | (ear ? PORT_EAR : 0) | keyboard_read(spectrum->keys, port >> 8);
}

uint8_t ula_read_port(Bus *bus, uint16_t port, uint32_t time)
{
    uint8_t value;
    if (!(port & 1))
        value = read_own_port(bus, port, time);
    else if (!(port & KEMPSTON_ADDRESS_LINES))
        value = bus->spectrum->joystick;
    else
        value = floating_bus(bus->spectrum, time);
    if (bus->plugged.inputs)
        input_log_add_read(bus->plugged.inputs, value);
    return value;
}

void ula_write_port(Bus *bus, uint16_t port, uint8_t value, uint32_t time)
{
    Spectrum *spectrum = bus->spectrum;
    if (port & 1)
        return;
    if (bus->plugged.display && spectrum->border != (value & ULA_BORDER))
        display_catch_up(bus->plugged.display, spectrum, time);
    ula_catch_up_sound(bus, time);
    spectrum_set_outputs(spectrum, value);
}
