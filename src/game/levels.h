/* Where everyone starts, the rescues, and the numbers that set the difficulty. */
#pragma once

#include "game/colours.h"
#include "game/ground_picture.h"
#include "game/placed.h"
#include <glib.h>

enum { RESCUE_MAX_COUNT = 32, CLASSIC_RESCUE_COUNT = 10, SPOTS_PER_RESCUE = 4 };
enum { STORY_MAX_LENGTH = 256, STORY_COLUMNS = 32 };

/* The game's settings that a rescue may have its own of. */
typedef enum {
    OWN_START = 1,
    OWN_TIME = 2,
    OWN_AMMO = 4,
    OWN_ENERGY = 8,
    OWN_PACE = 16,
    OWN_CHASERS = 32,
    OWN_COLOURS = 64, /* the ink and the papers */
    OWN_BRIGHT = 128,
    OWN_BORDER = 256,
    OWN_GROUND = 512,
    OWN_BLOCKS = 1024,
    OWN_TUNE = 2048
} OwnSetting;

/* A level. All zeros is how the original plays, and whatever is not in use is zero. */
typedef struct {
    uint16_t time;
    uint16_t own;  /* OwnSetting bits */
    uint16_t tune; /* tune_choices.h reads and sets it */
    uint8_t ammo, energy, pace;
    Cell start;
    uint8_t goals;     /* see rescue_goals(); GOAL_RESCUE alone is stored as 0 */
    uint8_t city;      /* from 0 */
    uint8_t last_spot; /* from 0, so that a zeroed rescue has one spot */
    Cell spots[SPOTS_PER_RESCUE];
    uint8_t chaser_count, thing_count;
    Colours colours; /* scenery.h reads and sets these three */
    GroundPicture ground;
    Sprite blocks[BLOCK_PICTURE_COUNT];
    Chaser chasers[CHASER_MAX_COUNT];
    Thing things[THING_MAX_COUNT];
    char story[STORY_MAX_LENGTH + 1]; /* the Spectrum's letters, 32 to a line, zero-padded */
} Rescue;

typedef enum { TUNE_FOR_TITLE, TUNE_FOR_RESCUES, TUNE_FOR_ENDING, TUNE_USE_COUNT } TuneUse;

typedef struct {
    uint16_t time;
    uint16_t tunes[TUNE_USE_COUNT]; /* from 1, or 0 for silence */
    uint8_t rescue_count;
    uint8_t ammo;
    uint8_t energy;
    uint8_t ant_period;
    uint8_t pace;     /* ticks a second, 0 for flat out, or PACE_TURNS; always 0 on the original */
    uint8_t tweaks;   /* Tweak bits */
    uint8_t camera;   /* a CameraMode */
    uint8_t controls; /* the KeyScheme that the title starts with */
    Colours colours;
    Cell start;
    Cell ant_homes[ANT_COUNT];
    Rescue rescues[RESCUE_MAX_COUNT];
} Levels;

static inline int rescue_spot_count(const Rescue *rescue)
{
    return rescue->last_spot + 1;
}

/* Goal bits, of which there is at least one. */
static inline uint8_t rescue_goals(const Rescue *rescue)
{
    return rescue->goals ? rescue->goals : GOAL_RESCUE;
}

static inline void rescue_set_goals(Rescue *rescue, uint8_t goals)
{
    rescue->goals = goals == GOAL_RESCUE ? 0 : goals;
}

/* Without a friend to rescue it has one spot, whose cell is zero and means nothing. */
static inline bool rescue_has_friend(const Rescue *rescue)
{
    return rescue_goals(rescue) & GOAL_RESCUE;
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

/* What holds in one rescue: its own, or else the game's. */
int levels_number_in(const Levels *levels, int rescue, LevelNumber number);
Cell levels_start_in(const Levels *levels, int rescue);

/* The bit by which a rescue has its own of that number, or 0 if none can. */
OwnSetting level_number_own(LevelNumber number);

/* Gives a rescue its own of a number, or the game's again with NUMBER_OF_GAME. */
enum { NUMBER_OF_GAME = -1 };
void rescue_set_number(Rescue *rescue, LevelNumber number, int value);

/* Gives it the game's ants again. */
void rescue_drop_own_chasers(Rescue *rescue);

/* With NULL, the game's start. */
void rescue_set_start(Rescue *rescue, const Cell *start);

/* Whether it uses nothing that the original lacks. */
bool rescue_is_classic(const Rescue *rescue);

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
