/* SPDX-License-Identifier: 0BSD
 * Takes the rescue in the control bytes from the levels' fields. */
#include "engine/front/level.h"
#include <string.h>

Level level;
uint8_t engine_camera;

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
};

_Static_assert(sizeof destinations / sizeof *destinations == FIELD_COUNT - FIELD_SPOTS,
               "each field has a destination");

/* Not locals, which take several times the code. */
static const uint8_t *field;
static uint16_t length;
static uint8_t rescues_begun;

static void take_field(uint8_t key)
{
    if (key == FIELD_STORY) {
        level.story = (const char *)field;
        return;
    }
    if (key == FIELD_SPOTS)
        level.spots_size = length;
    memcpy(destinations[(uint8_t)(key - FIELD_SPOTS)], field, length);
}

void load_level(void)
{
    fetch_chunk(CHUNK_LEVELS, MAP_WORK);
    rescues_begun = 0;
    for (field = (const uint8_t *)MAP_WORK; *field != FIELD_END; field += length) {
        uint8_t key = *field;
        length = *(const uint16_t *)(field + 1);
        field += FIELD_HEADING_SIZE;
        if (key == FIELD_RESCUE)
            rescues_begun++;
        else if (!rescues_begun || (uint8_t)(rescues_begun - 1) == CONTROL.rescue)
            take_field(key);
    }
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
