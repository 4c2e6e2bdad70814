/* A Spectrum during one run, with what is plugged in: the ULA's side of the Z80's bus. Private to
 * this folder. Times are T-states since the frame's interrupt. */
#pragma once

#include "spectrum/spectrum.h"

enum {
    LONGEST_OVERRUN = 256, /* of a frame, by its last instruction */
    DELAY_TIMES = FRAME_TSTATES_128K + LONGEST_OVERRUN,
    CONTENDED_END = 2 * RAM_START
};

/* Why an interpreter should pause before the instruction at an address. The last two are for one
 * that may reach into 4000-7FFF, or into the top bank. */
typedef enum { ATTEND_STOP = 1, ATTEND_TRAP = 2, ATTEND_LOW = 4, ATTEND_TOP = 8 } Attention;

/* For how long the ULA holds up an access that begins at each time; and two or five in a row, a
 * T-state apart. */
typedef struct {
    uint8_t once[DELAY_TIMES], twice[DELAY_TIMES], five[DELAY_TIMES];
    uint32_t begin, end; /* instructions that start outside these times are never held up */
} UlaDelays;

typedef struct Bus {
    uint8_t attention[MEMORY_SIZE];
    size_t limit; /* an interpreter pauses at this time */
    const UlaDelays *delays;

    /* bus_arrange sets these. */
    bool is_drawing;            /* false if nothing is held up before `limit` */
    uint8_t contended_code;     /* ATTEND_LOW and ATTEND_TOP, where they are contended now */
    uint32_t contention_lines;  /* an address is contended if these bits of it are 4000 */
    uint32_t plain_stores_from; /* a store from here up is only a store */
    bool stores_are_watched;    /* by ula_watch_store */

    Spectrum *spectrum;
    Peripherals plugged;
    uint32_t sounded; /* the time that the tape and the beeper have reached */
} Bus;

/* Any thread may ask. */
const UlaDelays *ula_delays(SpectrumModel model);

/* Call after the paging or `is_drawing` has changed. */
void bus_arrange(Bus *bus);

#define bus_contends(bus, address) (((address) & (bus)->contention_lines) == RAM_START)

/* A freestanding machine has neither a tape deck nor an input log. */
#define bus_has(bus, peripheral) (__STDC_HOSTED__ && (bus)->plugged.peripheral)

uint8_t ula_read_port(Bus *bus, uint16_t port, uint32_t time);
void ula_write_port(Bus *bus, uint16_t port, uint8_t value, uint32_t time);
void ula_catch_up_sound(Bus *bus, uint32_t time);

/* Just before a store to RAM: lets the beam pass first, and stores to a bank that is in twice. */
void ula_watch_store(Bus *bus, uint16_t address, uint8_t value, uint32_t time);

/* Two interpreters of the same instructions. The quick one must not be used when the program or the
 * refresh address is contended. */
void bus_run_quick(Bus *bus);
void bus_run_careful(Bus *bus);

void bus_take_interrupt(Bus *bus);
