/* A Spectrum during one run, with what is plugged in: the ULA's side of the Z80's bus. Private to
 * this folder. Times are T-states since the frame's interrupt. */
#pragma once

#include "spectrum/spectrum.h"

enum {
    INTERRUPT_TSTATES = 32,
    FIRST_PIXEL_TIME = 64 * LINE_TSTATES,
    LONGEST_OVERRUN = 256, /* of a frame, by its last instruction */
    /* The first address from which an instruction can reach into contended memory. */
    NEAR_CONTENDED = RAM_START - 4,
    CONTENDED_END = 2 * RAM_START
};

/* Why an interpreter should pause before the instruction at an address. */
typedef enum { ATTEND_STOP = 1, ATTEND_TRAP = 2, ATTEND_CONTENDED = 4 } Attention;

typedef struct Bus {
    uint8_t attention[MEMORY_SIZE];
    size_t limit; /* an interpreter pauses at this time */
    Spectrum *spectrum;
    Peripherals plugged;
    uint32_t sounded; /* the time that the tape and the beeper have reached */
} Bus;

/* For how long the ULA holds up an access that begins at each time; and two or five in a row, a
 * T-state apart. ula_init fills it. */
typedef struct {
    uint8_t once[FRAME_TSTATES + LONGEST_OVERRUN];
    uint8_t twice[FRAME_TSTATES + LONGEST_OVERRUN];
    uint8_t five[FRAME_TSTATES + LONGEST_OVERRUN];
} UlaDelays;

extern UlaDelays ula_delays G_GNUC_INTERNAL;
void ula_init(void);

uint8_t ula_read_port(Bus *bus, uint16_t port, uint32_t time);
void ula_write_port(Bus *bus, uint16_t port, uint8_t value, uint32_t time);
void ula_catch_up_sound(Bus *bus, uint32_t time);

/* Two interpreters of the same instructions. The quick one must not be used with a display, nor
 * when the program or the refresh address is in contended memory. */
void bus_run_quick(Bus *bus);
void bus_run_careful(Bus *bus);

void bus_take_interrupt(Bus *bus);
