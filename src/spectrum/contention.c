/* SPDX-License-Identifier: 0BSD
 * When and where the ULA holds the Z80 up. */
#include "spectrum/bus.h"
#include "spectrum/screen.h"

#include <stdatomic.h>

enum {
    LONGEST_LINE = 228,
    LONGEST_INSTRUCTION = 32, /* when it is not held up, with a prefix to spare */
    TOP_LINES = 0xC000
};

typedef enum { EMPTY, FILLING, FILLED } Progress;

/* `time` counts from a line's first delay. */
static int delay_at(int time)
{
    static const uint8_t pattern[FETCH_GROUP_TSTATES] = {6, 5, 4, 3, 2, 1, 0, 0};
    return time >= 0 && time < FETCHING_TSTATES ? pattern[time % FETCH_GROUP_TSTATES] : 0;
}

static void fill_delays(uint8_t *delays, const Timing *timing, int accesses)
{
    uint8_t line[LONGEST_LINE] = {0};
    for (int start = 0; start < LONGEST_LINE; start++)
        for (int i = 0; i < accesses; i++)
            line[start] += delay_at(start - accesses + line[start] + i);
    for (int y = 0; y < SCREEN_HEIGHT; y++)
        memcpy(delays + timing->first_pixel - 1 - accesses + y * timing->line, line, timing->line);
}

const UlaDelays *ula_delays(SpectrumModel model)
{
    static UlaDelays tables[SPECTRUM_MODEL_COUNT];
    static _Atomic Progress progress[SPECTRUM_MODEL_COUNT];
    UlaDelays *delays = &tables[model];
    while (atomic_load(&progress[model]) != FILLED) {
        if (!atomic_compare_exchange_strong(&progress[model], &(Progress){EMPTY}, FILLING))
            continue;
        const Timing *timing = &spectrum_timings[model];
        fill_delays(delays->once, timing, 1);
        fill_delays(delays->twice, timing, 2);
        fill_delays(delays->five, timing, 5);
        delays->begin = timing->first_pixel - LONGEST_INSTRUCTION;
        delays->end = timing->first_pixel + (SCREEN_HEIGHT - 1) * timing->line + FETCHING_TSTATES;
        atomic_store(&progress[model], FILLED);
    }
    return delays;
}

/* The 128K shares its odd banks with the ULA. */
void bus_arrange(Bus *bus)
{
    const Spectrum *spectrum = bus->spectrum;
    const bool low = bus->is_drawing, top = low && (spectrum->paging & 1);
    const uint16_t mirrored = spectrum_mirrored_start(spectrum);
    const bool is_mirrored = mirrored, is_shown = bus->plugged.display;
    const bool top_is_shown =
        is_shown && (spectrum->paging & PAGING_BANK) == spectrum_screen_bank(spectrum);
    bus->is_mirrored = is_mirrored;
    bus->contended_code = (low ? ATTEND_LOW : 0) | (top ? ATTEND_TOP : 0);
    bus->contention_lines = top ? RAM_START : low ? TOP_LINES : 0;
    bus->plain_stores_from = top || is_mirrored || top_is_shown ? MEMORY_SIZE
                             : low || is_shown                  ? CONTENDED_END
                                                                : RAM_START;
    for (size_t start = 0; start < MEMORY_SIZE; start += BANK_SIZE)
        bus->mirror_lines[start / BANK_SIZE] =
            start == mirrored || start == TOP_BANK_START ? mirrored ^ TOP_BANK_START : 0;
}
