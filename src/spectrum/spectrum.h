/* A 48K Spectrum, exact to the T-state, as one plain value of 64 KB. Assignment copies it, so a
 * snapshot, a rewind or a second machine on another thread is a copy. Between runs, read and
 * change `cpu`, `memory`, `keys`, `joystick` and `border` freely.
 *
 *     Spectrum *spectrum = spectrum_new(rom);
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

#include "spectrum/keyboard.h"
#include "spectrum/rom.h"
#include "spectrum/z80.h"

enum {
    SPECTRUM_HZ = 3500000,
    LINE_TSTATES = 224,
    FRAME_TSTATES = 312 * LINE_TSTATES,
    MEMORY_SIZE = 0x10000,
    RAM_START = ROM_SIZE,
    RAM_SIZE = MEMORY_SIZE - RAM_START
};

/* What the Z80 writes to the ULA's port. */
enum { ULA_BORDER = 0x07, ULA_MIC = 0x08, ULA_SPEAKER = 0x10 };

typedef struct {
    union {
        uint8_t memory[MEMORY_SIZE];
        Rom rom;
    };
    Z80 cpu;
    uint32_t frame_time; /* T-states since this frame's interrupt */
    uint64_t frames;     /* whole frames so far */
    KeySet keys;         /* those held */
    uint8_t joystick;    /* JoystickBits held */
    uint8_t border;      /* 0-7 */
    bool speaker, mic;   /* the ULA's two outputs */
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

/* Switches on, with RAM cleared. */
void spectrum_init(Spectrum *spectrum, const Rom *rom);
Spectrum *spectrum_new(const Rom *rom);
Spectrum *spectrum_copy(const Spectrum *spectrum);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Spectrum, g_free)

/* T-states since it was switched on. */
static inline uint64_t spectrum_time(const Spectrum *spectrum)
{
    return spectrum->frames * FRAME_TSTATES + spectrum->frame_time;
}

/* The budget that takes a run to the end of this frame. */
static inline uint32_t spectrum_frame_left(const Spectrum *spectrum)
{
    return FRAME_TSTATES - spectrum->frame_time;
}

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
uint16_t spectrum_pop(Spectrum *spectrum);

/* Sets the border and the two outputs from ULA_ bits. */
void spectrum_set_outputs(Spectrum *spectrum, uint8_t bits);

/* Presses `keys` together and lets go, slowly enough for the ROM to take them as one keystroke. */
void spectrum_type(Spectrum *spectrum, const Peripherals *plugged, KeySet keys);

/* On a machine just switched on, waits for BASIC and types LOAD "" in the way that its ROM wants.
 * Returns as the ROM starts to listen for the tape, or false if it never does. */
bool spectrum_type_load(Spectrum *spectrum, const Peripherals *plugged);
