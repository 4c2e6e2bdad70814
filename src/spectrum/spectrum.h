/* SPDX-License-Identifier: 0BSD
 * A 48K or 128K Spectrum, exact to the T-state, as one plain value. Assignment copies it, so a
 * snapshot, a rewind or a second machine on another thread is a copy. Between runs, read and
 * change `cpu`, `memory`, `keys`, `joystick` and `border` freely.
 *
 *     Spectrum *spectrum = spectrum_new_model(rom, SPECTRUM_48K);
 *     Peripherals plugged = {.tape = deck};
 *     spectrum_type_load(spectrum, &plugged);
 *     spectrum_run_to(spectrum, &plugged, 0x8000, 10 * SPECTRUM_HZ);
 *     spectrum->keys = KEY_BIT(KEY_V) | KEY_BIT(KEY_C);
 *     spectrum_run_frame(spectrum, &(Peripherals){.display = display, .beeper = beeper});
 *
 * What is plugged in lives outside the value, and costs nothing when it is left out. Wherever a
 * function takes Peripherals, NULL means none. Runs end between instructions, so they may pass
 * their budget by a few T-states. */
#pragma once

#include "spectrum/ay.h"
#include "spectrum/keyboard.h"
#include "spectrum/rom.h"
#include "spectrum/z80.h"

typedef enum __attribute__((packed)) {
    SPECTRUM_48K,
    SPECTRUM_128K,
    SPECTRUM_MODEL_COUNT
} SpectrumModel;

/* The first three are the 48K's, and near enough for any budget. */
enum {
    SPECTRUM_HZ = 3500000,
    LINE_TSTATES = 224,
    FRAME_TSTATES = 312 * LINE_TSTATES,
    FRAME_TSTATES_128K = 311 * 228,
    MEMORY_SIZE = 0x10000,
    RAM_START = ROM_SIZE,
    RAM_SIZE = MEMORY_SIZE - RAM_START,
    BANK_SIZE = 0x4000,
    BANK_COUNT = 8,
    TOP_BANK_START = MEMORY_SIZE - BANK_SIZE
};

/* In T-states: a second, a line, a frame, the interrupt, and from that to the top left pixel. */
typedef struct {
    uint32_t second, line, frame, interrupt, first_pixel;
} Timing;

extern const Timing spectrum_timings[SPECTRUM_MODEL_COUNT];

enum { PAGING_PORT = 0x7FFD, AY_SELECT_PORT = 0xFFFD, AY_DATA_PORT = 0xBFFD };

/* What the Z80 writes to the 128K's paging port. */
enum {
    PAGING_BANK = 0x07, /* at the top, from C000 */
    PAGING_SECOND_SCREEN = 0x08,
    PAGING_48K_ROM = 0x10,
    PAGING_LOCKED = 0x20
};

/* What the Z80 writes to the ULA's port. */
enum { ULA_BORDER = 0x07, ULA_MIC = 0x08, ULA_SPEAKER = 0x10 };

typedef struct {
    uint8_t memory[MEMORY_SIZE];                    /* as the Z80 sees it now */
    uint8_t spare_banks[BANK_COUNT - 2][BANK_SIZE]; /* reach them through spectrum_bank */
    Rom rom;                                        /* change it through spectrum_set_rom */
    Z80 cpu;
    uint32_t frame_time; /* T-states since this frame's interrupt */
    uint64_t frames;     /* whole frames so far */
    KeySet keys;         /* those held */
    uint8_t joystick;    /* JoystickBits held */
    uint8_t border;      /* 0-7 */
    bool speaker, mic;   /* the ULA's two outputs */
    SpectrumModel model;
    uint8_t paging;     /* PAGING_ bits, 0 on a 48K; change it through spectrum_page */
    bool sought_paging; /* a 48K has written to port 7FFD */
    Ay ay;
} Spectrum;

typedef struct Beeper Beeper;     /* beeper.h */
typedef struct Display Display;   /* display.h */
typedef struct InputLog InputLog; /* input_log.h */
typedef struct TapeDeck TapeDeck; /* tape_deck.h */

/* Any may be NULL, and they may differ from one run to the next. */
typedef struct {
    TapeDeck *tape;
    Beeper *beeper;
    Display *display;
    InputLog *inputs;
} Peripherals;

typedef struct {
    const uint16_t *addresses;
    size_t count;
} Stops;

/* STOPS(0x8014, 0x802C) */
#define STOPS(...)                                                                                 \
    ((Stops){(const uint16_t[]){__VA_ARGS__},                                                      \
             sizeof((const uint16_t[]){__VA_ARGS__}) / sizeof(uint16_t)})
#define NO_STOPS ((Stops){NULL, 0})

/* Switches on, with RAM cleared. Where no model is given it is a 48K. */
void spectrum_init(Spectrum *spectrum, const Rom *rom);
void spectrum_init_model(Spectrum *spectrum, const Rom *rom, SpectrumModel model);

#if __STDC_HOSTED__
Spectrum *spectrum_new_model(const Rom *rom, SpectrumModel model);
Spectrum *spectrum_copy(const Spectrum *spectrum);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Spectrum, g_free)
#endif

/* Changes the ROMs under a machine that is running. */
void spectrum_set_rom(Spectrum *spectrum, const Rom *rom);

/* Moves the 48K that are paged in to the other machine. A 128K is then locked in 48K BASIC. */
void spectrum_set_model(Spectrum *spectrum, SpectrumModel model);

static inline uint32_t spectrum_hz(const Spectrum *spectrum)
{
    return spectrum_timings[spectrum->model].second;
}

static inline uint32_t spectrum_frame_tstates(const Spectrum *spectrum)
{
    return spectrum_timings[spectrum->model].frame;
}

/* T-states since it was switched on. */
static inline uint64_t spectrum_time(const Spectrum *spectrum)
{
    return spectrum->frames * spectrum_frame_tstates(spectrum) + spectrum->frame_time;
}

/* The budget that takes a run to the end of this frame. */
static inline uint32_t spectrum_frame_left(const Spectrum *spectrum)
{
    return spectrum_frame_tstates(spectrum) - spectrum->frame_time;
}

/* Whether that instruction is next. Not while an interrupt comes first, or its return would be a
 * second arrival. */
bool spectrum_is_at(const Spectrum *spectrum, uint16_t address);

/* Runs until the program counter is at one of `stops`, before that instruction, and returns true;
 * or until `budget` T-states are spent, and returns false. It always takes at least one step, so
 * calling it again goes on from a stop. A stop that is reached as the budget ends counts. */
bool spectrum_run(Spectrum *spectrum, const Peripherals *plugged, Stops stops, uint64_t budget);
bool spectrum_run_to(Spectrum *spectrum, const Peripherals *plugged, uint16_t address,
                     uint64_t budget);

/* Runs to the end of this frame, or of the `count`th from here. */
void spectrum_run_frame(Spectrum *spectrum, const Peripherals *plugged);
void spectrum_run_frames(Spectrum *spectrum, const Peripherals *plugged, uint64_t count);

/* Calls the subroutine at `address`, on the present stack, and runs until it has returned to where
 * the program counter was. False if `budget` ran out first. */
bool spectrum_call(Spectrum *spectrum, const Peripherals *plugged, uint16_t address,
                   uint64_t budget);

/* Words are low byte first. These leave the ROM alone, as the Z80's writes do. */
uint16_t spectrum_peek_word(const Spectrum *spectrum, uint16_t address);
void spectrum_poke(Spectrum *spectrum, uint16_t address, uint8_t value);
void spectrum_poke_word(Spectrum *spectrum, uint16_t address, uint16_t value);
void spectrum_push(Spectrum *spectrum, uint16_t value);

/* Does what a write to port 7FFD does, which on a 48K or after PAGING_LOCKED is nothing. */
void spectrum_page(Spectrum *spectrum, uint8_t value);

/* A bank's 16 KB, until the paging changes. A 48K has banks 5, 2 and 0. */
uint8_t *spectrum_bank(Spectrum *spectrum, int bank);
const uint8_t *spectrum_bank_const(const Spectrum *spectrum, int bank);

/* Banks 5 and 2 are always in, and may be at the top as well. Then this is the lower address,
 * otherwise 0, and only spectrum_poke changes both copies. */
uint16_t spectrum_mirrored_start(const Spectrum *spectrum);

/* The screen that is on show: that in bank 5 or 7. */
int spectrum_screen_bank(const Spectrum *spectrum);
const uint8_t *spectrum_screen(const Spectrum *spectrum);

/* Sets the border and the two outputs from ULA_ bits. */
void spectrum_set_outputs(Spectrum *spectrum, uint8_t bits);

#if __STDC_HOSTED__
/* Presses `keys` together and lets go, slowly enough for the ROM to take them as one keystroke. */
void spectrum_type(Spectrum *spectrum, const Peripherals *plugged, KeySet keys);

/* On a machine just switched on, waits for BASIC and types LOAD "" in the way that its ROM wants.
 * Returns as the ROM starts to listen for the tape, or false if it never does. */
bool spectrum_type_load(Spectrum *spectrum, const Peripherals *plugged);
#endif
