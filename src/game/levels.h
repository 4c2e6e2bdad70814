/* Where everyone starts, the rescues, and the numbers that set the difficulty. */
#pragma once

#include "game/city.h"
#include <glib.h>

enum { RESCUE_MAX_COUNT = 10, SPOTS_PER_RESCUE = 4 };
enum { STORY_MAX_LENGTH = 256, STORY_COLUMNS = 32 };

typedef struct {
    Cell spots[SPOTS_PER_RESCUE];     /* those past rescue_spot_count() are zero */
    char story[STORY_MAX_LENGTH + 1]; /* the Spectrum's letters, 32 to a line, zero-padded */
} Rescue;

typedef struct {
    uint16_t time;
    uint8_t rescue_count;
    uint8_t ammo;
    uint8_t energy;
    uint8_t ant_period;
    uint8_t pace;   /* ticks a second, 0 for flat out; always 0 on the original */
    uint8_t tweaks; /* Tweak bits */
    Cell start;
    Cell ant_homes[ANT_COUNT];
    Rescue rescues[RESCUE_MAX_COUNT];
} Levels;

/* Rescues count from 0. */
static inline int rescue_spot_count(int rescue)
{
    return rescue == 0 ? 1 : SPOTS_PER_RESCUE;
}

typedef enum {
    LEVEL_RESCUES,
    LEVEL_TIME,
    LEVEL_AMMO,
    LEVEL_ENERGY,
    LEVEL_ANT_PERIOD,
    LEVEL_PACE,
    LEVEL_NUMBER_COUNT
} LevelNumber;

typedef struct {
    int lowest, highest;
} LevelRange;

/* The values with which the game can be played. */
LevelRange level_number_range(LevelNumber number);
int levels_number(const Levels *levels, LevelNumber number);
void levels_set_number(Levels *levels, LevelNumber number, int value);

/* Lays UTF-8 out as a story: a newline is spaces up to the end of the screen's line. Fails,
 * leaving the story alone, on a letter that the Spectrum lacks or on too many. */
gboolean rescue_set_story(Rescue *rescue, const char *text, GError **error);
