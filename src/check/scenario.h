/* All that decides where anyone can go in one level. Levels whose scenarios are equal bytes share a
 * survey. */
#pragma once

#include "game/game.h"
#include "rules/rules.h"

/* The keys that are held, and the switches that have been thrown an odd number of times. */
typedef uint8_t Phase;

enum {
    PHASE_COUNT = 1 << 2 * LINK_COUNT,
    PHASE_KEYS = (1 << LINK_COUNT) - 1,
    PHASE_SWITCHES = PHASE_KEYS << LINK_COUNT
};

/* A bit for each of a level's things. */
typedef uint64_t ThingSet;
G_STATIC_ASSERT(THING_MAX_COUNT == 8 * sizeof(ThingSet));

/* How far from a grenade a chaser is blown up. */
enum { BLAST_REACH = KILLING_DISTANCE - 1 };

/* As periods: how quick a chaser is changes nothing, so long as it moves. */
enum { PERIOD_STILL = 1, PERIOD_MOVING = 2 };

typedef struct {
    City city;
    Cell start;
    uint8_t tweaks;
    uint8_t goals;
    bool plays_as_classic; /* with no things, and with ants that start wherever they were left */
    uint8_t chaser_count, thing_count;
    Chaser chasers[CHASER_MAX_COUNT];
    Thing things[THING_MAX_COUNT]; /* in the rescue's order */
} Scenario;

void scenario_of_level(Scenario *scenario, const Game *game, int rescue);

static inline Phase phase_key(int number)
{
    return 1 << (number - 1);
}

static inline Phase phase_switch(int number)
{
    return phase_key(number) << LINK_COUNT;
}

/* The bit that a key or switch changes, or that a door or flip follows; 0 for any other thing. */
Phase thing_phase_bit(Thing thing);

/* Once the player has entered the thing's place. */
Phase phase_after(Phase phase, Thing thing);

static inline ThingSet thing_bit(int index)
{
    return (ThingSet)1 << index;
}

static inline int thing_set_first(ThingSet set)
{
    return __builtin_ctzll(set);
}

static inline ThingSet scenario_all_things(const Scenario *scenario)
{
    return scenario->thing_count ? G_MAXUINT64 >> (THING_MAX_COUNT - scenario->thing_count) : 0;
}

enum { ANY_NUMBER = -1 };
ThingSet scenario_things(const Scenario *scenario, ThingKind kind, int number);

int scenario_count_among(const Scenario *scenario, ThingSet things, ThingKind kind);

/* From the time pick-ups among these things. */
static inline int scenario_ticks_gained(const Scenario *scenario, ThingSet things)
{
    return scenario_count_among(scenario, things, THING_TIME) * TIME_GAIN * TICKS_PER_TIME_UNIT;
}

/* The index of the portal that this one leads to, or -1. */
int scenario_twin(const Scenario *scenario, int portal);

/* The start, or the twin of a portal that is there. */
Cell scenario_first_cell(const Scenario *scenario);

/* A column's blocks, doors and flips. A door whose key is held counts as gone, unless it is walled
 * in on every side. */
uint8_t scenario_column_in(const Scenario *scenario, int x, int y, Phase phase);

ThingSet scenario_things_at(const Scenario *scenario, Cell cell);

/* Those of a column that are at any of these heights, as bits. */
ThingSet scenario_things_in(const Scenario *scenario, int x, int y, uint8_t heights);

/* The keys among these things, and the switches as if each number were thrown once. */
Phase scenario_phase_of(const Scenario *scenario, ThingSet things);

/* From the first phase, once the player has entered each of these things' places. */
Phase scenario_phase_after(const Scenario *scenario, ThingSet things);

static inline bool scenario_needs_way_out(const Scenario *scenario)
{
    return scenario->goals & (GOAL_RESCUE | GOAL_ESCAPE);
}

/* Whether its one goal is the rescue, and no thing changes a way. */
bool scenario_is_classic(const Scenario *scenario);

/* The treasures that the level is not won without. */
static inline ThingSet scenario_needed_treasures(const Scenario *scenario)
{
    return scenario->goals & GOAL_COLLECT ? scenario_things(scenario, THING_TREASURE, ANY_NUMBER)
                                          : 0;
}
