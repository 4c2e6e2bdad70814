/* SPDX-License-Identifier: 0BSD
 * A Spectrum during one run, with what is plugged in: the ULA's side of the Z80's bus. Private to
 * this folder. Times are T-states since the frame's interrupt. */
#pragma once

#include "spectrum/spectrum.h"

enum {
    LONGEST_OVERRUN = 256, /* of a frame, by its last instruction */
    DELAY_TIMES = FRAME_TSTATES_128K + LONGEST_OVERRUN,
    CONTENDED_END = 2 * RAM_START
};

/* Why an interpreter may have to pause before the instruction at an address. The first two are for
 * one that may reach into 4000-7FFF, or into the top bank, and never come together. */
typedef enum { ATTEND_LOW = 1, ATTEND_TOP = 2, ATTEND_STOP = 4, ATTEND_TRAP = 8 } Attention;
enum { ATTENTION_VALUES = 16 };

/* For how long the ULA holds up an access that begins at each time; and two or five in a row, a
 * T-state apart. */
typedef struct {
    uint8_t once[DELAY_TIMES], twice[DELAY_TIMES], five[DELAY_TIMES];
    uint32_t begin, end; /* instructions that start outside these times are never held up */
} UlaDelays;

typedef struct Bus {
    uint8_t attention[MEMORY_SIZE];
    /* By attention, the time at which an interpreter pauses: one comparison serves for both. */
    uint32_t limits[ATTENTION_VALUES];
    const UlaDelays *delays;

    /* bus_arrange sets these. */
    bool is_drawing;            /* false if nothing is held up before the next pause */
    uint8_t contended_code;     /* ATTEND_LOW and ATTEND_TOP, where they are contended now */
    uint32_t contention_lines;  /* an address is contended if these bits of it are 4000 */
    uint32_t plain_stores_from; /* a store from here up is only a store */
    bool is_mirrored;           /* a bank is in twice */
    uint16_t mirror_lines[MEMORY_SIZE / BANK_SIZE]; /* by 16 KB, the bits that differ in its copy */

    Spectrum *spectrum;
    Peripherals plugged;
    uint32_t sounded; /* the time that the tape and the beeper have reached */
} Bus;

/* Any thread may ask. */
const UlaDelays *ula_delays(SpectrumModel model);

/* Call after the paging or `is_drawing` has changed. */
void bus_arrange(Bus *bus);

/* Pauses at `limit`, and at once where there is a stop, a trap or any of `unwanted`. */
static inline void bus_set_limit(Bus *bus, uint32_t limit, uint8_t unwanted)
{
    bus->limits[0] = limit;
    bus->limits[ATTEND_LOW] = unwanted & ATTEND_LOW ? 0 : limit;
    bus->limits[ATTEND_TOP] = unwanted & ATTEND_TOP ? 0 : limit;
}

#define bus_contends(bus, address) (((address) & (bus)->contention_lines) == RAM_START)

/* A freestanding machine has neither a tape deck nor an input log. */
#define bus_has(bus, peripheral) (__STDC_HOSTED__ && (bus)->plugged.peripheral)

uint8_t ula_read_port(Bus *bus, uint16_t port, uint32_t time);
void ula_write_port(Bus *bus, uint16_t port, uint8_t value, uint32_t time);
void ula_catch_up_sound(Bus *bus, uint32_t time);
void ula_catch_up_display(Bus *bus, uint32_t time);

/* Two interpreters of the same instructions. The quick one must not be used when the program or the
 * refresh address is contended. */
void bus_run_quick(Bus *bus);
void bus_run_careful(Bus *bus);

void bus_take_interrupt(Bus *bus);
