/* SPDX-License-Identifier: 0BSD
 * Takes the rescue in the control bytes from the levels' fields. */
#include "engine/front/level.h"
#include <string.h>

Level level;
uint8_t engine_camera;

#if WITH_CHASERS
uint8_t level_traits;
#endif

/* From FIELD_SPOTS on. */
static void *const destinations[] = {
    level.spots,
    &level.rescue_count,
    &level.attempt.time,
    &level.attempt.ammo,
    &level.attempt.energy,
    &level.attempt.ant_period,
    &pace,
    &engine_tweaks,
    &level.attempt.start,
    &level.attempt.ant_homes,
    &engine_camera,
    &level.controls,
#if WITH_CHASERS
    &level.attempt.goals,
    &level.attempt.chaser_count,
    &level.attempt.thing_count,
    &level.city,
    &level.attempt.chaser_count,
    &level_traits,
#endif
};

_Static_assert(sizeof destinations / sizeof *destinations ==
                   (WITH_CHASERS ? FIELD_COUNT : FIELD_GOALS) - FIELD_SPOTS,
               "each field has a destination");

/* Not locals, which take several times the code. */
static const uint8_t *field;
static uint16_t length;
static uint8_t rescues_begun, slice;

static void take_field(uint8_t key)
{
    if (key == FIELD_STORY) {
        level.story = (const char *)field;
        return;
    }
    if (key == FIELD_SPOTS)
        level.spots_size = length;
    uint8_t *destination = destinations[(uint8_t)(key - FIELD_SPOTS)];
#if WITH_CHASERS
    if (key == FIELD_THINGS) {
        level.attempt.things = (const LevelThing *)(field + 1);
        *destination = *field;
        return;
    }
    if (destination == &level.attempt.chaser_count) {
        level.attempt.chasers = (const LevelChaser *)(field + 1);
        *destination = *field;
        return;
    }
#endif
    memcpy(destination, field, length);
}

static void take_fields(void)
{
    rescues_begun = slice = 0;
    do {
        fetch_levels(slice++);
        for (field = (const uint8_t *)MAP_WORK; *field != FIELD_END; field += length) {
            uint8_t key = *field;
            length = *(const uint16_t *)(field + 1);
            field += FIELD_HEADING_SIZE;
            if (key == FIELD_RESCUE)
                rescues_begun++;
            else if (!rescues_begun || (uint8_t)(rescues_begun - 1) == CONTROL.rescue)
                take_field(key);
        }
    } while (rescues_begun <= CONTROL.rescue);
}

void load_level(void)
{
#if WITH_CHASERS
    enum { PACE_BETWEEN_TURNS = 8 };
    static uint8_t city_in_memory;

    level.attempt.goals = level.attempt.thing_count = 0;
    take_fields();
    if (level.city != city_in_memory) {
        rules_leave_city();
        city_in_memory = level.city;
        fetch_city(level.city - 1);
        take_fields();
    }
    if (pace == PACE_TURNS)
        pace = PACE_BETWEEN_TURNS;
#else
    take_fields();
#endif
}

void choose_spot(void)
{
    uint8_t offset = CONTROL.spot * sizeof(Position);
    while (offset >= level.spots_size)
        offset -= level.spots_size;
    memcpy(&level.attempt.spot, (const uint8_t *)level.spots + offset, sizeof(Position));
    uint8_t spot = 0;
    for (; offset; offset -= sizeof(Position))
        spot++;
    CONTROL.spot = spot;
}
