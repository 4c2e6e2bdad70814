#include "formats/campaign.h"

#include "formats/original/original.h"
#include "game/attempt.h"
#include "rules/memory_map.h"
#include "spectrum/screen.h"
#include "support/machine.h"

enum { ROM_ERROR = 0x0055, TIME = 0xB436, PATIENCE = 90 * SPECTRUM_HZ };

typedef enum { END_RETRY, END_RESCUE, END_OUT_OF_TIME } Ending;

static Object *objects(Spectrum *spectrum)
{
    return (Object *)(spectrum->memory + ADDRESS_OBJECTS);
}

/* Holds `keys` until `address`. */
static bool reach(Spectrum *spectrum, KeySet keys, uint16_t address)
{
    spectrum->keys = keys;
    return spectrum_run(spectrum, NULL, STOPS(address, ROM_ERROR), PATIENCE) &&
           spectrum->cpu.pc == address;
}

static bool shows(const Spectrum *spectrum, int cell, const char *text)
{
    for (; *text; text++, cell++)
        for (int line = 0; line < GLYPH_HEIGHT; line++) {
            int offset =
                screen_bitmap_offset(cell % SCREEN_COLUMNS, cell / SCREEN_COLUMNS * 8 + line);
            if (spectrum->memory[RAM_START + offset] != rom_glyph(&spectrum->rom, *text)[line])
                return false;
        }
    return true;
}

static bool shows_anywhere(const Spectrum *spectrum, const char *text)
{
    for (int cell = 0; cell + strlen(text) <= 22 * SCREEN_COLUMNS; cell++)
        if (shows(spectrum, cell, text))
            return true;
    return false;
}

static void assert_cell(Cell found, Cell expected)
{
    g_assert_cmpmem(&found, sizeof found, &expected, sizeof expected);
}

static Cell home_of(const Object *object)
{
    return (Cell){coordinate_swap(object->home_x), coordinate_swap(object->home_y), object->home_z};
}

static void assert_set_up(Spectrum *spectrum, const Levels *levels, int rescue)
{
    enum { AMMO = 0xB430, ENERGY = 0xB432, FRIEND_ENERGY = 0xB434 };
    const uint8_t *memory = spectrum->memory;
    const Object *all = objects(spectrum);
    assert_cell(
        object_cell(&all[OBJECT_FRIEND]),
        rescue_slot(&levels->rescues[rescue], rescue ? (rescue - 1) % SPOTS_PER_RESCUE : 0));
    assert_cell(home_of(&all[OBJECT_PLAYER]), levels->start);
    for (int ant = 0; ant < ANT_COUNT; ant++)
        assert_cell(home_of(&all[OBJECT_FIRST_ANT + ant]), levels->ant_homes[ant]);
    g_assert_cmpint(all[OBJECT_COUNT - 1].period, ==,
                    rescue < 4 ? levels->ant_period : 2 + rescue / 4);
    g_assert_cmpint(memory[ADDRESS_VARIABLES], ==, coordinate_swap(levels->start.x));
    g_assert_cmpint(memory[ADDRESS_VARIABLES + 1], ==, (uint8_t)(levels->start.y + 128 - 23));
    g_assert_cmpint(memory[AMMO], ==, levels->ammo);
    g_assert_cmpint(memory[ENERGY], ==, levels->energy);
    g_assert_cmpint(memory[FRIEND_ENERGY], ==, levels->energy);
}

static bool read_story(Spectrum *spectrum, const Levels *levels, int rescue)
{
    if (!reach(spectrum, KEY_BIT(KEY_B), ORIGINAL_WAITS_FOR_KEY))
        return false;
    g_assert_true(shows_anywhere(spectrum, levels->rescues[rescue].story));
    g_assert_cmpint(spectrum->memory[TIME] << 8 | spectrum->memory[TIME + 1], ==, levels->time);
    return true;
}

/* Returns to BASIC from the game's loop, as that would after `ending`. */
static bool attempt(Spectrum *spectrum, const Levels *levels, int rescue, Ending ending)
{
    if (!reach(spectrum, KEY_BIT(KEY_B), ORIGINAL_CODE_START))
        return false;
    assert_set_up(spectrum, levels, rescue);
    /* Only in the first rescue are the ticks before READY really played. */
    if (rescue > 0)
        spectrum->cpu.pc = ORIGINAL_LEAVES_PLAY;
    if (!reach(spectrum, KEY_BIT(KEY_B), ORIGINAL_CODE_START))
        return false;
    objects(spectrum)[OBJECT_FRIEND].state = ending == END_RESCUE ? FRIEND_RESCUED : FRIEND_LOST;
    spectrum->memory[TIME] = ending != END_OUT_OF_TIME;
    spectrum->memory[TIME + 1] = ending == END_OUT_OF_TIME ? 0 : rescue;
    spectrum->cpu.pc = ORIGINAL_LEAVES_PLAY;
    return true;
}

static bool play(Spectrum *spectrum, const Levels *levels, Ending last_ending)
{
    const int last = levels->rescue_count - 1;
    for (int rescue = 0; rescue <= last; rescue++) {
        if (!read_story(spectrum, levels, rescue))
            return false;
        if ((rescue == 0 || rescue == last) && !attempt(spectrum, levels, rescue, END_RETRY))
            return false;
        Ending ending = rescue == MIN(1, last) ? last_ending : END_RESCUE;
        if (!attempt(spectrum, levels, rescue, ending))
            return false;
        if (ending == END_OUT_OF_TIME)
            break;
    }
    if (!reach(spectrum, KEY_BIT(KEY_B), ORIGINAL_WAITS_FOR_KEY))
        return false;
    g_assert_true(shows_anywhere(spectrum, last_ending == END_RESCUE ? "medal" : "OUT OF TIME"));
    return reach(spectrum, KEY_BIT(KEY_B), ORIGINAL_READS_KEY);
}

bool campaign_play(TestRom rom, GBytes *tape, const Levels *levels)
{
    g_autoptr(Spectrum) spectrum = test_spectrum_from_tape(rom, tape, ORIGINAL_READS_KEY);
    return !spectrum || (play(spectrum, levels, END_OUT_OF_TIME) &&
                         play(spectrum, levels, END_RESCUE) && read_story(spectrum, levels, 0));
}
