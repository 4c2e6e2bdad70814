/* Where everyone starts, the rescues, and the numbers that set the difficulty. */
#pragma once

#include "game/city.h"
#include <glib.h>

enum { RESCUE_MAX_COUNT = 10, SPOTS_PER_RESCUE = 4 };
enum { STORY_MAX_LENGTH = 256, STORY_COLUMNS = 32 };

typedef struct {
    uint8_t last_spot;                /* from 0, so that a zeroed rescue has one spot */
    Cell spots[SPOTS_PER_RESCUE];     /* those past the last are zero */
    char story[STORY_MAX_LENGTH + 1]; /* the Spectrum's letters, 32 to a line, zero-padded */
} Rescue;

typedef struct {
    uint16_t time;
    uint8_t rescue_count;
    uint8_t ammo;
    uint8_t energy;
    uint8_t ant_period;
    uint8_t pace;     /* ticks a second, 0 for flat out; always 0 on the original */
    uint8_t tweaks;   /* Tweak bits */
    uint8_t camera;   /* a CameraMode */
    uint8_t controls; /* the KeyScheme that the title starts with */
    Cell start;
    Cell ant_homes[ANT_COUNT];
    Rescue rescues[RESCUE_MAX_COUNT];
} Levels;

static inline int rescue_spot_count(const Rescue *rescue)
{
    return rescue->last_spot + 1;
}

void rescue_set_spots(Rescue *rescue, const Cell *spots, int count);

/* The time left at the rescue before picks one of four slots, which the spots fill in turn. */
static inline Cell rescue_slot(const Rescue *rescue, int slot)
{
    return rescue->spots[slot % rescue_spot_count(rescue)];
}

/* Gives it the fewest spots that fill the slots so. */
void rescue_set_from_slots(Rescue *rescue, const Cell slots[SPOTS_PER_RESCUE]);

/* Rescues count from 0. One that is not played may be kept for later, or be all zeros: vacant. */
bool levels_has_rescue(const Levels *levels, int rescue);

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

/* Settings whose values have names. Value 0 of each is how the original plays. */
typedef enum { LEVEL_CAMERA, LEVEL_CONTROLS, LEVEL_CHOICE_COUNT } LevelChoice;

/* As files spell them, in the order of their values, and then NULL. */
const char *const *level_choice_names(LevelChoice choice);
int level_choice_count(LevelChoice choice);
int levels_choice(const Levels *levels, LevelChoice choice);
void levels_set_choice(Levels *levels, LevelChoice choice, int value);

/* Lays UTF-8 out as a story: a newline is spaces up to the end of the screen's line. Fails,
 * leaving the story alone, on a letter that the Spectrum lacks or on too many. */
gboolean rescue_set_story(Rescue *rescue, const char *text, GError **error);
