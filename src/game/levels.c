#include "game/levels.h"

#include "game/charset.h"

/* The panel prints the time four wide, and the Spectrum shows 50 frames a second. */
static const LevelRange ranges[LEVEL_NUMBER_COUNT] = {
    [LEVEL_RESCUES] = {1, RESCUE_MAX_COUNT}, [LEVEL_TIME] = {1, 9999},
    [LEVEL_AMMO] = {0, UINT8_MAX},           [LEVEL_ENERGY] = {1, UINT8_MAX},
    [LEVEL_ANT_PERIOD] = {0, UINT8_MAX},     [LEVEL_PACE] = {0, 50},
};

static const size_t byte_offsets[LEVEL_NUMBER_COUNT] = {
    [LEVEL_RESCUES] = offsetof(Levels, rescue_count),
    [LEVEL_AMMO] = offsetof(Levels, ammo),
    [LEVEL_ENERGY] = offsetof(Levels, energy),
    [LEVEL_ANT_PERIOD] = offsetof(Levels, ant_period),
    [LEVEL_PACE] = offsetof(Levels, pace),
};

LevelRange level_number_range(LevelNumber number)
{
    return ranges[number];
}

int levels_number(const Levels *levels, LevelNumber number)
{
    return number == LEVEL_TIME ? levels->time : ((const uint8_t *)levels)[byte_offsets[number]];
}

void levels_set_number(Levels *levels, LevelNumber number, int value)
{
    if (number == LEVEL_TIME)
        levels->time = value;
    else
        ((uint8_t *)levels)[byte_offsets[number]] = value;
}

static const struct {
    OwnSetting bit;
    size_t offset;
} own_numbers[LEVEL_NUMBER_COUNT] = {
    [LEVEL_TIME] = {OWN_TIME},
    [LEVEL_AMMO] = {OWN_AMMO, offsetof(Rescue, ammo)},
    [LEVEL_ENERGY] = {OWN_ENERGY, offsetof(Rescue, energy)},
    [LEVEL_PACE] = {OWN_PACE, offsetof(Rescue, pace)},
};

OwnSetting level_number_own(LevelNumber number)
{
    return own_numbers[number].bit;
}

int levels_number_in(const Levels *levels, int rescue, LevelNumber number)
{
    const Rescue *level = &levels->rescues[rescue];
    if (!(level->own & level_number_own(number)))
        return levels_number(levels, number);
    return number == LEVEL_TIME ? level->time
                                : ((const uint8_t *)level)[own_numbers[number].offset];
}

Cell levels_start_in(const Levels *levels, int rescue)
{
    const Rescue *level = &levels->rescues[rescue];
    return level->own & OWN_START ? level->start : levels->start;
}

void rescue_set_number(Rescue *rescue, LevelNumber number, int value)
{
    rescue->own &= ~level_number_own(number);
    if (value == NUMBER_OF_GAME)
        value = 0;
    else
        rescue->own |= level_number_own(number);
    if (number == LEVEL_TIME)
        rescue->time = value;
    else
        ((uint8_t *)rescue)[own_numbers[number].offset] = value;
}

void rescue_drop_own_chasers(Rescue *rescue)
{
    rescue->own &= ~OWN_CHASERS;
    rescue->chaser_count = 0;
    memset(rescue->chasers, 0, sizeof rescue->chasers);
}

void rescue_set_start(Rescue *rescue, const Cell *start)
{
    rescue->own = start ? rescue->own | OWN_START : rescue->own & ~OWN_START;
    rescue->start = start ? *start : (Cell){0};
}

bool rescue_is_classic(const Rescue *rescue)
{
    return !rescue->own && !rescue->goals && !rescue->city && !rescue->thing_count;
}

static const struct {
    size_t offset;
    const char *names[KEY_SCHEME_COUNT + 1];
} choices[LEVEL_CHOICE_COUNT] = {
    [LEVEL_CAMERA] = {offsetof(Levels, camera), {"classic", "follow"}},
    [LEVEL_CONTROLS] = {offsetof(Levels, controls), {"original", "qaop", "kempston", "sinclair"}},
};

const char *const *level_choice_names(LevelChoice choice)
{
    return choices[choice].names;
}

int level_choice_count(LevelChoice choice)
{
    return g_strv_length((char **)choices[choice].names);
}

int levels_choice(const Levels *levels, LevelChoice choice)
{
    return ((const uint8_t *)levels)[choices[choice].offset];
}

void levels_set_choice(Levels *levels, LevelChoice choice, int value)
{
    ((uint8_t *)levels)[choices[choice].offset] = value;
}

void rescue_set_spots(Rescue *rescue, const Cell *spots, int count)
{
    for (int spot = 0; spot < SPOTS_PER_RESCUE; spot++)
        rescue->spots[spot] = spot < count ? spots[spot] : (Cell){0};
    rescue->last_spot = count - 1;
}

void rescue_set_from_slots(Rescue *rescue, const Cell slots[SPOTS_PER_RESCUE])
{
    int count = 1;
    while (memcmp(slots, slots + count, (SPOTS_PER_RESCUE - count) * sizeof(Cell)) != 0)
        count++;
    rescue_set_spots(rescue, slots, count);
}

bool levels_has_rescue(const Levels *levels, int rescue)
{
    static const Rescue vacant;
    return rescue < levels->rescue_count ||
           memcmp(&levels->rescues[rescue], &vacant, sizeof vacant) != 0;
}

gboolean rescue_set_story(Rescue *rescue, const char *text, GError **error)
{
    g_autofree char *nearest = charset_nearest_in(ALPHABET_WESTERN, text);
    g_autoptr(GString) laid_out = g_string_new(NULL);
    int column = 0; /* STORY_COLUMNS just after a full line, which a newline merely ends */
    for (const char *at = nearest; *at; at = g_utf8_next_char(at)) {
        if (*at != '\n') {
            g_string_append_unichar(laid_out, g_utf8_get_char(at));
            column = column % STORY_COLUMNS + 1;
            continue;
        }
        g_string_append_printf(laid_out, "%*s", STORY_COLUMNS - column, "");
        column = 0;
    }
    return charset_encode(laid_out->str, rescue->story, sizeof rescue->story, error);
}
