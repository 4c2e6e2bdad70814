/* SPDX-License-Identifier: 0BSD
 * The Spectrum in a web page, built to WebAssembly. page.js puts a PageGame at game(), calls
 * switch_on(), and then run_frame() fifty times a second. */
#include "formats/web/page_game.h"
#include "playtest/controls.h"
#include "spectrum/beeper.h"
#include "spectrum/display.h"
#include "web/inputs.h"

#define EXPORT(type, name, ...)                                                                    \
    __attribute__((export_name(#name))) type name(__VA_ARGS__);                                    \
    type name(__VA_ARGS__)

/* Little of the border shows, so that the picture is large on a phone. */
enum {
    EDGE = 8,
    PICTURE_WIDTH = SCREEN_WIDTH + 2 * EDGE,
    PICTURE_HEIGHT = SCREEN_HEIGHT + 2 * EDGE,
    MOST_SAMPLES = 1 << 14
};

static PageGame carried;
static Spectrum spectrum;
static Display display;
static Beeper beeper;
static Controller controller;
static uint64_t held; /* a bit for each PageInput */
static bool at_title;
static uint32_t ticks_begun, best;
static uint8_t first_rescue, furthest;
static uint32_t rgba[PICTURE_HEIGHT][PICTURE_WIDTH];
static int16_t samples[MOST_SAMPLES];

static EngineControl *control(void)
{
    return (EngineControl *)(spectrum.memory + ENGINE_CONTROL);
}

EXPORT(PageGame *, game, void)
{
    return &carried;
}

/* The first picture is the loading screen, or else the title. Either way the machine is at the
 * title, where the game's keys have been chosen. */
EXPORT(void, switch_on, uint32_t best_so_far, uint8_t furthest_so_far)
{
    page_game_start(&carried, &spectrum);
    controller = controller_new(carried.pace, carried.tweaks);
    best = best_so_far;
    furthest = furthest_so_far;
    if (carried.has_screen)
        display_refresh(&display, &spectrum);
    at_title = spectrum_run_to(&spectrum, NULL, ENGINE_AT_TITLE, 10 * SPECTRUM_HZ);
    if (!carried.has_screen)
        display_refresh(&display, &spectrum);
}

EXPORT(void, plug_in_sound, double sample_rate)
{
    beeper_init(&beeper, sample_rate);
}

EXPORT(double, frame_milliseconds, void)
{
    return 1000.0 * spectrum_frame_tstates(&spectrum) / spectrum_hz(&spectrum);
}

static bool is_held(int input)
{
    return held >> input & 1;
}

/* The title has the boy on the left and the girl on the right. Fingers and pads have no B or G. */
static Input title_input(void)
{
    if (is_held(INPUT(RIGHT)) || is_held(INPUT_RIGHT_SIDE))
        return (Input){KEY_BIT(KEY_G)};
    if (is_held(INPUT(LEFT)) || is_held(INPUT_LEFT_SIDE) || is_held(INPUT(JUMP)) ||
        is_held(KEY_SPACE))
        return (Input){KEY_BIT(KEY_B)};
    return (Input){held & (KEY_BIT(KEY_COUNT) - 1)};
}

/* A touch on the picture is any key. */
static Input play_input(void)
{
    return (Input){.keys = held >> INPUT_LEFT_SIDE ? controls_spare_key(spectrum.memory) : 0,
                   .controls = held >> INPUT_FIRST_ACTION & ((1 << ACTION_COUNT) - 1),
                   .modern_keys = held & (KEY_BIT(KEY_COUNT) - 1)};
}

EXPORT(void, set_input, PageInput input, bool down)
{
    held = (held & ~(1ULL << input)) | (uint64_t)down << input;
    controller_hold(&controller, at_title ? title_input() : play_input(), spectrum.memory,
                    spectrum_time(&spectrum));
}

/* The key that does an action, as things stand. Both are PageInputs; -1 is none. */
EXPORT(int, key_for, PageInput action)
{
    const uint8_t key = controls_modern_keys(spectrum.memory).keys[action - INPUT_FIRST_ACTION];
    return key < KEY_COUNT ? key : -1;
}

static void note_stop(uint16_t address)
{
    at_title = address == ENGINE_AT_TITLE;
    if (address == ENGINE_AT_TICK) {
        controller_begin_tick(&controller, spectrum.memory, spectrum_time(&spectrum));
        ticks_begun++;
        furthest = MAX(furthest, control()->rescue);
    } else if (address == ENGINE_AT_TURN) {
        controller_wait_for_turn(&controller);
    } else if (at_title) {
        control()->rescue = first_rescue;
        memcpy(spectrum.memory + ENGINE_BEST, &best, sizeof best);
    } else {
        controller_wait_for_any_key(&controller);
        uint32_t shown;
        memcpy(&shown, spectrum.memory + ENGINE_BEST, sizeof shown);
        best = MAX(best, shown);
    }
}

EXPORT(void, run_frame, void)
{
    const Peripherals plugged = {.display = &display,
                                 .beeper = beeper.sample_rate ? &beeper : NULL};
    const Stops stops = STOPS(ENGINE_AT_TICK, ENGINE_AT_TURN, ENGINE_AT_TITLE, ENGINE_AT_ANY_KEY);
    for (const uint64_t frame = spectrum.frames; spectrum.frames == frame;) {
        spectrum.keys = controller_keys(&controller, spectrum_time(&spectrum));
        if (spectrum_run(&spectrum, &plugged, stops, spectrum_frame_left(&spectrum)))
            note_stop(spectrum.cpu.pc);
    }
}

/* In the order of a canvas's bytes. */
EXPORT(const uint32_t *, picture, void)
{
    const Colour *row =
        display.pixels + (BORDER_HEIGHT - EDGE) * DISPLAY_WIDTH + BORDER_WIDTH - EDGE;
    for (int y = 0; y < PICTURE_HEIGHT; y++, row += DISPLAY_WIDTH)
        for (int x = 0; x < PICTURE_WIDTH; x++)
            rgba[y][x] = (row[x] & 0xFF00FF00) | (row[x] >> 16 & 0xFF) | (row[x] & 0xFF) << 16;
    return rgba[0];
}

/* Moves what has been heard to sound(), and returns how many samples that is. */
EXPORT(size_t, take_sound, void)
{
    return beeper.sample_rate ? beeper_read(&beeper, samples, MOST_SAMPLES) : 0;
}

EXPORT(const int16_t *, sound, void)
{
    return samples;
}

EXPORT(uint8_t, peek, uint16_t address)
{
    return spectrum.memory[address];
}

EXPORT(uint32_t, ticks, void)
{
    return ticks_begun;
}

EXPORT(uint32_t, best_score, void)
{
    return best;
}

/* Rescues count from 0. */
EXPORT(uint8_t, furthest_rescue, void)
{
    return furthest;
}

EXPORT(void, choose_first_rescue, uint8_t rescue)
{
    first_rescue = rescue;
}
