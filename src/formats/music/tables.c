#include "formats/music/tables.h"

#include "formats/little_endian.h"
#include "formats/music/pt3.h"

enum { SEMITONES = 12, NOTE_COUNT = 96, MOST_QUIRKS = 10, LOUDEST = 15 };
enum { FIRST_NEW_PERIODS_VERSION = 4, FIRST_NEW_VOLUMES_VERSION = 5 };

/* Each octave halves the periods of the one below, but for the notes that Pro Tracker's tables have
 * otherwise. Tunes were written to those, so they are kept. */
typedef struct {
    uint16_t twice_lowest[SEMITONES];
    bool is_rounded;
    struct {
        uint8_t note;
        int8_t change;
    } quirks[MOST_QUIRKS];
} Scale;

/* clang-format off */
static const Scale sound_tracker =
    {{7664, 7200, 6848, 6400, 6064, 5712, 5392, 5088, 4800, 4544, 4272, 4032}, false,
     {{23, 13}, {46, -1}}};

static const Scale *const old_scales[PT3_NOTE_TABLE_COUNT] = {
    &(const Scale){{6210, 5862, 5532, 5222, 4928, 4652, 4390, 4144, 3912, 3692, 3484, 3290}},
    &sound_tracker,
    &(const Scale){{6779, 6400, 6039, 5699, 5380, 5079, 4792, 4524, 4271, 4032, 3804, 3591}, true,
                   {{65, 1}, {70, 1}, {78, 1}, {79, 1}, {80, 1}, {83, 1}, {84, 1}, {85, 1},
                    {86, 1}, {87, 2}}},
    &(const Scale){{6580, 6211, 5862, 5533, 5222, 4929, 4653, 4392, 4145, 3912, 3693, 3485}, true,
                   {{95, -1}}},
};

static const Scale *const new_scales[PT3_NOTE_TABLE_COUNT] = {
    &(const Scale){{6211, 5862, 5533, 5222, 4929, 4653, 4391, 4145, 3912, 3693, 3485, 3290}, true,
                   {{94, -1}, {95, -1}}},
    &sound_tracker,
    &(const Scale){{6688, 6313, 5959, 5624, 5309, 5011, 4729, 4464, 4213, 3977, 3754, 3543}, true,
                   {{93, -1}, {94, -1}, {95, -1}}},
    &(const Scale){{6580, 6211, 5862, 5533, 5222, 4929, 4653, 4391, 4145, 3912, 3693, 3485}, true,
                   {{95, -1}}},
};
/* clang-format on */

static unsigned period_of(const Scale *scale, int note)
{
    int period =
        ((scale->twice_lowest[note % SEMITONES] >> note / SEMITONES) + scale->is_rounded) / 2;
    for (int i = 0; i < MOST_QUIRKS; i++)
        period += scale->quirks[i].note == note ? scale->quirks[i].change : 0;
    return period;
}

TablePage tune_periods(Module module)
{
    const bool is_new = pt3_version(module) >= FIRST_NEW_PERIODS_VERSION;
    const Scale *scale = (is_new ? new_scales : old_scales)[pt3_note_table(module)];
    TablePage page;
    for (size_t at = 0; at < sizeof page.bytes; at += sizeof(uint16_t))
        little_endian_put(page.bytes + at, sizeof(uint16_t),
                          period_of(scale, MIN((int)at / 2, NOTE_COUNT - 1)));
    return page;
}

TablePage tune_volumes(Module module)
{
    const bool is_new = pt3_version(module) >= FIRST_NEW_VOLUMES_VERSION;
    TablePage page;
    for (int channel = 0; channel <= LOUDEST; channel++)
        for (int sample = 0; sample <= LOUDEST; sample++)
            page.bytes[channel << 4 | sample] = is_new ? (channel * sample + LOUDEST / 2) / LOUDEST
                                                       : (channel + 1) * sample / (LOUDEST + 1);
    return page;
}
