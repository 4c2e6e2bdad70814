/* SPDX-License-Identifier: 0BSD
 * Takes the rescue in the control bytes from the levels' fields. */
#include "engine/front/level.h"
#include <string.h>

Level level;
uint8_t engine_camera;

#if WITH_CHASERS
uint8_t level_traits;
#endif

/* The host writes only the fields that a build has a destination for. */
#define TO(key) [FIELD_##key - FIELD_SPOTS]
static void *const destinations[] = {
    TO(SPOTS) = level.spots,
    TO(RESCUE_COUNT) = &level.rescue_count,
    TO(TIME) = &level.attempt.time,
    TO(AMMO) = &level.attempt.ammo,
    TO(ENERGY) = &level.attempt.energy,
    TO(ANT_PERIOD) = &level.attempt.ant_period,
    TO(PACE) = &pace,
    TO(TWEAKS) = &engine_tweaks,
    TO(START) = &level.attempt.start,
    TO(ANT_HOMES) = &level.attempt.ant_homes,
    TO(CAMERA) = &engine_camera,
    TO(CONTROLS) = &level.controls,
    TO(VIEW_COLOURS) = &view_colours,
    TO(TILES) = (void *)MAP_TILE_PICTURES,
#if WITH_CHASERS
    TO(GOALS) = &level.attempt.goals,
    TO(CHASERS) = &level.attempt.chaser_count,
    TO(THINGS) = &level.attempt.thing_count,
    TO(CITY) = &level.city,
    TO(GAME_CHASERS) = &level.attempt.chaser_count,
    TO(TRAITS) = &level_traits,
#endif
};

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
    if (key >= FIELD_COLOURS)
        return;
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
